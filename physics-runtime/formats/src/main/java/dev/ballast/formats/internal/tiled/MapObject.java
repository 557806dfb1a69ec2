package dev.ballast.formats.internal.tiled;

import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * An object, with what its template gives it.
 *
 * @param degrees its clockwise turn about its position
 * @param figure its shape, from its position; nothing for a point, a text or a tile
 */
record MapObject(
        String id,
        String name,
        String type,
        Coordinate position,
        double width,
        double height,
        double degrees,
        boolean visible,
        double opacity,
        Optional<Figure> figure,
        Optional<Stamp> stamp,
        Traits traits) {

    /** Returns what the user can find it by. */
    String label() {
        return name.isBlank() ? ((type.isBlank() ? "Object" : type) + " " + id).strip() : name;
    }

    /** Returns what takes its figure to the picture, but for its turn and its position. */
    static AffineTransformation slantOn(Grid grid) {
        Coordinate origin = Areas.moved(new Coordinate(), grid.projection());
        return grid.projection().translate(-origin.x, -origin.y);
    }

    /** Returns what turns the object and takes it to its place. */
    AffineTransformation placeOn(Grid grid) {
        Coordinate at = Areas.moved(position, grid.projection());
        return AffineTransformation.rotationInstance(Math.toRadians(degrees)).translate(at.x, at.y);
    }
}
