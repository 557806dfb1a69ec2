package dev.ballast.editor.mods;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.control.WrappingCell;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.files.ModSession;
import dev.ballast.mod.ModInfo;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A mod in the list: whether it is on, what it is, and whether Save writes to it. */
final class ModRow extends WrappingCell<ModInfo> {
    private final ModSession session;
    private final CheckBox on = new CheckBox();
    private final Label name = new Label();
    private final Label detail = new Label();
    private final ToggleButton edit = new ToggleButton("Edit");
    private final HBox row;

    ModRow(ModSession session) {
        this.session = session;
        Stream.of(name, detail).forEach(label -> label.setMnemonicParsing(false));
        name.getStyleClass().add(Styles.TEXT_BOLD);
        detail.getStyleClass().add(Styles.TEXT_SMALL);
        detail.setWrapText(true);
        detail.setTooltip(Controls.tooltip(""));
        edit.getStyleClass().add(Styles.SMALL);
        edit.setMinWidth(USE_PREF_SIZE);
        edit.setTooltip(Controls.tooltip("Has Save write your changes to the scene into this mod, as a patch"));
        VBox words = new VBox(name, detail);
        words.setMinWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        row = new HBox(8, on, words, edit);
        row.setAlignment(Pos.CENTER_LEFT);
        // The controls show what is so, and not what was asked for: the user may yet cancel.
        on.setOnAction(event -> request(mod -> session.turn(mod.id(), isTurnedOff(mod))));
        edit.setOnAction(event ->
                request(mod -> session.edit(Optional.of(mod.id()).filter(id -> !isEdited(mod)))));
    }

    @Override
    protected void updateItem(@Nullable ModInfo mod, boolean empty) {
        super.updateItem(mod, empty);
        setGraphic(mod == null ? null : row);
        if (mod != null) {
            on.setId("mod-on-" + mod.id());
            on.setSelected(!isTurnedOff(mod));
            on.setAccessibleText("Apply " + mod.id());
            edit.setId("mod-edit-" + mod.id());
            edit.setSelected(isEdited(mod));
            edit.setDisable(mod.state() == ModInfo.State.FAILED && !isEdited(mod));
            name.setText((getIndex() + 1) + ". " + mod.id() + " " + mod.version());
            detail.setText(mod.reason().isEmpty() ? "Priority " + mod.priority() : mod.reason());
            detail.getTooltip()
                    .setText(Stream.of(
                                    mod.name(),
                                    mod.description(),
                                    detail.getText(),
                                    mod.folder().toString())
                            .filter(line -> !line.isEmpty())
                            .collect(Collectors.joining("\n")));
            boolean amiss = mod.state() == ModInfo.State.FAILED || mod.state() == ModInfo.State.DATA_ONLY;
            detail.getStyleClass().removeAll(Styles.WARNING, Styles.TEXT_MUTED);
            detail.getStyleClass().add(amiss ? Styles.WARNING : Styles.TEXT_MUTED);
        }
    }

    private void request(Consumer<ModInfo> change) {
        ModInfo mod = getItem();
        updateItem(mod, false);
        change.accept(mod);
    }

    private boolean isTurnedOff(ModInfo mod) {
        return session.mods()
                .getValue()
                .filter(mods -> mods.selection().off().contains(mod.id()))
                .isPresent();
    }

    private boolean isEdited(ModInfo mod) {
        return session.mods()
                .getValue()
                .flatMap(mods -> mods.selection().edited())
                .equals(Optional.of(mod.id()));
    }
}
