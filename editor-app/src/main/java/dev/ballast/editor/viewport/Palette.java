package dev.ballast.editor.viewport;

import dev.ballast.debug.LineStyle;
import javafx.scene.paint.Color;

/** The viewport's colours in one theme. */
enum Palette {
    DARK(0x7f8a9b, 0xffa02e),
    LIGHT(0x46505f, 0xff8a14);

    private final int grid;
    private final int selection;

    Palette(int grid, int selection) {
        this.grid = grid;
        this.selection = selection;
    }

    static Color color(int rgb) {
        return Color.rgb((rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff);
    }

    LineStyle grid() {
        return LineStyle.of("Grid", grid).faded(0.26);
    }

    LineStyle selection() {
        return LineStyle.of("Selection", selection).withWidth(2).withHiddenOpacity(0.22);
    }
}
