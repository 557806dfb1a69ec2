package dev.ballast.formats.internal.tiled;

import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.scene.Data;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * Where a map's cells lie. Staggered maps are hexagonal ones whose hexagons have two sides of no length.
 *
 * @param rows the map's height, which an isometric map is moved right by
 */
record Grid(
        Grid.Layout layout,
        int tileWidth,
        int tileHeight,
        int rows,
        int side,
        boolean staggersColumns,
        boolean staggersEven) {
    private static final int LARGEST_TILE = 65_536;

    enum Layout {
        ORTHOGONAL,
        ISOMETRIC,
        STAGGERED,
        HEXAGONAL
    }

    static Grid of(Fields map) {
        String orientation = map.has("orientation") ? map.text("orientation") : "orthogonal";
        Layout layout = Stream.of(Layout.values())
                .filter(each -> each.name().equalsIgnoreCase(orientation))
                .findFirst()
                .orElseThrow(() -> new Flaw("its orientation is " + Data.describe(orientation)
                        + ". Ballast reads orthogonal, isometric, staggered and hexagonal maps."));
        int width = map.positive("tilewidth");
        int height = map.positive("tileheight");
        int side = layout == Layout.HEXAGONAL ? map.whole("hexsidelength", 0) : 0;
        if (Math.max(side, Math.max(width, height)) > LARGEST_TILE || side < 0) {
            throw new Flaw("the sides of its tiles are not within the limit of 65,536 pixels.");
        }
        if (layout == Layout.STAGGERED || layout == Layout.HEXAGONAL) {
            // Tiled rounds these down to even numbers.
            width = Math.max(2, width & ~1);
            height = Math.max(2, height & ~1);
        }
        return new Grid(
                layout,
                width,
                height,
                map.whole("height", 0),
                side,
                map.text("staggeraxis").equals("x"),
                map.text("staggerindex").equals("even"));
    }

    /** Returns the pixels of one step to the right. Each cell lies a whole number of steps from the origin. */
    double stepX() {
        return layout == Layout.ORTHOGONAL ? tileWidth : (tileWidth + (staggersColumns ? side : 0)) / 2.0;
    }

    double stepY() {
        return layout == Layout.ORTHOGONAL ? tileHeight : (tileHeight + (staggersColumns ? 0 : side)) / 2.0;
    }

    long stepsRight(long column, long row) {
        return switch (layout) {
            case ORTHOGONAL -> column;
            case ISOMETRIC -> column - row + rows - 1;
            case STAGGERED, HEXAGONAL -> staggersColumns ? column : 2 * column + shiftOf(row);
        };
    }

    long stepsDown(long column, long row) {
        return switch (layout) {
            case ORTHOGONAL -> row;
            case ISOMETRIC -> column + row;
            case STAGGERED, HEXAGONAL -> staggersColumns ? 2 * row + shiftOf(column) : row;
        };
    }

    /** Returns the top left corner of the box round a cell. */
    Coordinate cornerOf(long column, long row) {
        return new Coordinate(stepsRight(column, row) * stepX(), stepsDown(column, row) * stepY());
    }

    /** Returns the diamond or hexagon of a cell that is no rectangle. */
    Geometry slantedCell() {
        boolean flatTop = layout == Layout.HEXAGONAL && staggersColumns;
        double left = (tileWidth - (flatTop ? side : 0)) / 2.0;
        double top = (tileHeight - (flatTop ? 0 : side)) / 2.0;
        return Areas.enclosedBy(List.of(
                new Coordinate(left, 0),
                new Coordinate(tileWidth - left, 0),
                new Coordinate(tileWidth, top),
                new Coordinate(tileWidth, tileHeight - top),
                new Coordinate(tileWidth - left, tileHeight),
                new Coordinate(left, tileHeight),
                new Coordinate(0, tileHeight - top),
                new Coordinate(0, top)));
    }

    /** Returns what takes the coordinates of objects to the picture. On an isometric map they run along its slanted axes. */
    AffineTransformation projection() {
        double across = tileWidth / 2.0 / tileHeight;
        return layout == Layout.ISOMETRIC
                ? new AffineTransformation(across, -across, rows * (tileWidth / 2.0), 0.5, 0.5, 0)
                : new AffineTransformation();
    }

    private long shiftOf(long index) {
        return (index & 1) ^ (staggersEven ? 1 : 0);
    }
}
