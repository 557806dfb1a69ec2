package dev.ballast.editor.viewport.paint;

import dev.ballast.formats.internal.model.Surface;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How one surface is painted.
 *
 * @param argb what the image is multiplied by; nothing where the model leaves the colour open
 * @param coordinates two numbers for each point of the image that is used
 * @param slots which of those points each corner of each triangle has, in the file's order of corners
 */
@SuppressWarnings("ArrayRecordComponent")
public record Coat(OptionalInt argb, Optional<Pixels> image, float[] coordinates, int[] slots, boolean isSeeThrough) {
    static final int WHITE = 0xffffffff;

    static Coat plain(OptionalInt argb, Surface surface) {
        return new Coat(
                argb,
                Optional.empty(),
                new float[2],
                new int[3 * surface.triangleCount()],
                argb.orElse(WHITE) >>> 24 < 0xff);
    }
}
