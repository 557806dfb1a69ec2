package dev.ballast.formats.internal.tiled;

import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * A tile as a cell or an object uses it.
 *
 * @param flips the four top bits of its number
 */
record Stamp(Tile tile, int flips) {
    static final int FLIPS = 0xf0000000;
    private static final int ACROSS = 0x80000000;
    private static final int DOWN = 0x40000000;
    private static final int DIAGONAL_OR_60_DEGREES = 0x20000000;
    private static final int BY_120_DEGREES = 0x10000000;

    /** Returns what takes the tile's pixels to those of a cell, from the top left of the box round that. */
    AffineTransformation inCell(Grid grid) {
        boolean fitted = tile.tileset().fillsCells();
        double width = fitted ? grid.tileWidth() : tile.width();
        double height = fitted ? grid.tileHeight() : tile.height();
        boolean hexagonal = grid.layout() == Grid.Layout.HEXAGONAL;
        boolean swapped = !hexagonal && has(DIAGONAL_OR_60_DEGREES);
        return about(width, height, hexagonal)
                .translate((swapped ? height : width) / 2, grid.tileHeight() - (swapped ? width : height) / 2);
    }

    /** Returns what takes the tile's pixels to a frame of this size that lies about the origin. */
    AffineTransformation about(double width, double height, boolean hexagonal) {
        double scaleX = width / tile.width();
        double scaleY = height / tile.height();
        if (tile.tileset().keepsAspect()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        AffineTransformation place = AffineTransformation.translationInstance(-tile.width() / 2, -tile.height() / 2)
                .scale(scaleX, scaleY);
        if (!hexagonal && has(DIAGONAL_OR_60_DEGREES)) {
            place.compose(new AffineTransformation(0, 1, 0, 1, 0, 0));
        }
        place.scale(has(ACROSS) ? -1 : 1, has(DOWN) ? -1 : 1);
        if (hexagonal) {
            place.rotate(Math.toRadians((has(DIAGONAL_OR_60_DEGREES) ? 60 : 0) + (has(BY_120_DEGREES) ? 120 : 0)));
        }
        Coordinate offset = tile.tileset().offset();
        return place.translate(offset.x * scaleX, offset.y * scaleY);
    }

    private boolean has(int flip) {
        return (flips & flip) != 0;
    }
}
