package dev.ballast.editor.mods;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.field.Controls;
import dev.ballast.mod.internal.ModChange;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** One thing that a mod changes, and with whom that conflicts. */
final class ChangeRow extends ListCell<ModChange> {
    private final Label mod = new Label();
    private final Label text = new Label();
    private final Label conflict = new Label("", new FontIcon(MaterialDesignA.ALERT_OUTLINE));
    private final HBox row = new HBox(8, mod, text, conflict);

    ChangeRow() {
        setPrefWidth(0);
        Stream.of(mod, text, conflict).forEach(label -> label.setMnemonicParsing(false));
        Stream.of(mod, conflict).forEach(label -> label.setMinWidth(USE_PREF_SIZE));
        mod.getStyleClass().add(Styles.TEXT_MUTED);
        conflict.getStyleClass().add(Styles.WARNING);
        text.setTooltip(Controls.tooltip(""));
        row.setAlignment(Pos.CENTER_LEFT);
    }

    @Override
    protected void updateItem(@Nullable ModChange change, boolean empty) {
        super.updateItem(change, empty);
        setGraphic(change == null ? null : row);
        if (change != null) {
            mod.setText(change.mod());
            text.setText(change.text());
            text.getTooltip().setText(change.toString());
            conflict.setText(change.conflict().orElse(""));
            Controls.show(conflict, change.conflict().isPresent());
        }
    }
}
