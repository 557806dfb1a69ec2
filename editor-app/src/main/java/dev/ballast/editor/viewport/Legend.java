package dev.ballast.editor.viewport;

import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.LineStyle;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** Says what the colours of the visible debug layers mean. */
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

    void show(List<DebugLayer> layers) {
        getChildren().clear();
        HBox row = new HBox(GAP);
        for (DebugLayer layer : layers) {
            if (getChildren().isEmpty()
                    || row.getChildren().size() + layer.legend().size() > ENTRIES_PER_ROW) {
                row = new HBox(GAP);
                getChildren().add(row);
            }
            for (LineStyle style : layer.legend()) {
                Label entry = new Label(style.label(), new Rectangle(10, 3, Palette.color(style.rgb())));
                entry.setMnemonicParsing(false);
                entry.setMinWidth(USE_PREF_SIZE);
                row.getChildren().add(entry);
            }
        }
        setVisible(!layers.isEmpty());
    }
}
