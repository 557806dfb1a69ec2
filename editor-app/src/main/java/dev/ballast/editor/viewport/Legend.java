package dev.ballast.editor.viewport;

import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.LineStyle;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** Says what the colours of the visible debug layers mean, a row to a layer. */
final class Legend extends VBox {
    Legend() {
        setId("viewport-legend");
        getStyleClass().addAll("glass", "legend");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);
    }

    void show(List<DebugLayer> layers, Palette palette) {
        getChildren().clear();
        for (DebugLayer layer : layers) {
            HBox row = new HBox(10);
            for (LineStyle style : layer.legend()) {
                Label entry = new Label(
                        style.label(),
                        new Rectangle(10, 3, Palette.color(palette.adapt(style).rgb())));
                entry.setMnemonicParsing(false);
                row.getChildren().add(entry);
            }
            getChildren().add(row);
        }
        setVisible(!layers.isEmpty());
    }
}
