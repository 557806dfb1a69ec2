package dev.ballast.editor.viewport;

import dev.ballast.debug.LineStyle;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** Says what the colours of the visible debug layers and of the ghosts mean. */
final class Legend extends VBox {
    private static final int ENTRIES_PER_ROW = 6;
    private static final double GAP = 10;

    Legend() {
        setId("viewport-legend");
        getStyleClass().addAll("glass", "legend");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMinWidth(USE_PREF_SIZE);
        setMouseTransparent(true);
    }

    /** Shows groups of styles, and keeps each group on one row. */
    void show(List<List<LineStyle>> groups) {
        getChildren().clear();
        HBox row = new HBox(GAP);
        for (List<LineStyle> group : groups) {
            if (getChildren().isEmpty() || row.getChildren().size() + group.size() > ENTRIES_PER_ROW) {
                row = new HBox(GAP);
                getChildren().add(row);
            }
            for (LineStyle style : group) {
                Label entry = new Label(style.label(), new Rectangle(10, 3, Palette.color(style.rgb())));
                entry.setMnemonicParsing(false);
                entry.setMinWidth(USE_PREF_SIZE);
                row.getChildren().add(entry);
            }
        }
        setVisible(!groups.isEmpty());
    }
}
