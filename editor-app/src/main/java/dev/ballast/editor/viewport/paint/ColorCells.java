package dev.ballast.editor.viewport.paint;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** JavaFX has no vertex colours, so each triangle gets two by two pixels of an image, between whose centres it blends. */
final class ColorCells {
    private record Cell(int first, int second, int third) {}

    private ColorCells() {}

    /** Takes a colour for each vertex. */
    static Coat paint(int[] argb, int[] corners, boolean seeThrough) {
        Map<Cell, Integer> cells = new LinkedHashMap<>();
        int[] slots = new int[corners.length];
        for (int at = 0; at < corners.length; at += 3) {
            int cell = cells.computeIfAbsent(
                    new Cell(argb[corners[at]], argb[corners[at + 1]], argb[corners[at + 2]]), unused -> cells.size());
            for (int corner = 0; corner < 3; corner++) {
                slots[at + corner] = 3 * cell + corner;
            }
        }
        int side = 2 * (int) Math.ceil(Math.sqrt(cells.size()));
        int[] pixels = new int[side * side];
        Arrays.fill(pixels, argb[0]);
        float[] coordinates = new float[6 * cells.size()];
        cells.forEach((cell, index) -> {
            int[] colors = {cell.first(), cell.second(), cell.third(), opposite(cell)};
            for (int corner = 0; corner < 4; corner++) {
                int column = 2 * index % side + corner % 2;
                int row = 2 * (2 * index / side) + corner / 2;
                pixels[row * side + column] = colors[corner];
                if (corner < 3) {
                    coordinates[6 * index + 2 * corner] = (column + 0.5f) / side;
                    coordinates[6 * index + 2 * corner + 1] = (row + 0.5f) / side;
                }
            }
        });
        return new Coat(
                OptionalInt.of(Coat.WHITE), Optional.of(new Pixels(side, pixels)), coordinates, slots, seeThrough);
    }

    /** Returns the fourth colour with which the blend is as even as a triangle's. */
    private static int opposite(Cell cell) {
        int color = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int part = ((cell.second() >> shift) & 0xff)
                    + ((cell.third() >> shift) & 0xff)
                    - ((cell.first() >> shift) & 0xff);
            color |= Math.max(0, Math.min(0xff, part)) << shift;
        }
        return color;
    }
}
