package dev.ballast.editor.viewport;

import dev.ballast.debug.LineStyle;
import javafx.scene.paint.Color;

/** The viewport's colours in one theme. */
enum Palette {
    DARK(0x7f8a9b, 0xffa02e),
    LIGHT(0x566172, 0xf56f00);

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

    /** Debug colours are chosen for a dark ground; on a light one, the brighter they are the more they are darkened. */
    LineStyle adapt(LineStyle style) {
        if (this == DARK) {
            return style;
        }
        int red = (style.rgb() >> 16) & 0xff;
        int green = (style.rgb() >> 8) & 0xff;
        int blue = style.rgb() & 0xff;
        double brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
        double share = 1 - 0.8 * brightness * brightness * brightness;
        return style.withRgb(((int) (red * share) << 16) | ((int) (green * share) << 8) | (int) (blue * share));
    }
}
