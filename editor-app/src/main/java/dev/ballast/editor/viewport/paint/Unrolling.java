package dev.ballast.editor.viewport.paint;

import dev.ballast.formats.internal.model.Texture;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** One direction of a texture. JavaFX can only repeat an image, so a mirrored or clamped one is laid out as far as it is used. */
record Unrolling(Texture.Wrap wrap, double from, double to) {
    private static final double SLACK = 1e-3;

    /** Looks at the first or the second number of each pair of coordinates. */
    static Unrolling of(Texture.Wrap wrap, float[] coordinates, int axis) {
        DoubleSummaryStatistics used = IntStream.range(0, coordinates.length / 2)
                .mapToDouble(vertex -> coordinates[2 * vertex + axis])
                .summaryStatistics();
        if (wrap == Texture.Wrap.REPEAT || (used.getMin() > -SLACK && used.getMax() < 1 + SLACK)) {
            return new Unrolling(wrap, 0, 1);
        }
        return wrap == Texture.Wrap.MIRROR
                ? new Unrolling(wrap, 0, 2)
                : new Unrolling(wrap, Math.min(0, Math.floor(used.getMin())), Math.max(1, Math.ceil(used.getMax())));
    }

    static Pixels unroll(Pixels image, Unrolling across, Unrolling down, int longestSide) {
        if (across.span() == 1 && down.span() == 1) {
            return image;
        }
        int[] columns = across.sources(image.width(), longestSide);
        int[] rows = down.sources(image.height(), longestSide);
        int[] argb = new int[columns.length * rows.length];
        Arrays.setAll(argb, at -> image.at(columns[at % columns.length], rows[at / columns.length]));
        return new Pixels(columns.length, argb);
    }

    /** Returns where a coordinate lies in the unrolled image, which has this many pixels. */
    float place(float coordinate, int pixels) {
        double share = (coordinate - from) / span();
        boolean repeats = wrap == Texture.Wrap.REPEAT || (wrap == Texture.Wrap.MIRROR && span() > 1);
        // At its very edge, a repeating image is blended with the opposite one.
        return (float) (repeats ? share : Math.max(0.5 / pixels, Math.min(1 - 0.5 / pixels, share)));
    }

    private double span() {
        return to - from;
    }

    private int[] sources(int pixels, int longestSide) {
        int[] sources = new int[(int) Math.min(longestSide, pixels * span())];
        Arrays.setAll(sources, at -> {
            double coordinate = from + span() * (at + 0.5) / sources.length;
            double within = wrap == Texture.Wrap.MIRROR ? 1 - Math.abs(1 - coordinate) : coordinate;
            return (int) Math.max(0, Math.min(pixels - 1, within * pixels));
        });
        return sources;
    }
}
