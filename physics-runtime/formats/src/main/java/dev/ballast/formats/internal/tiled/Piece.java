package dev.ballast.formats.internal.tiled;

import org.locationtech.jts.geom.util.AffineTransformation;

/** A shape, and the properties that its collider gets. */
record Piece(Figure figure, Traits traits) {
    Piece moved(AffineTransformation by) {
        return new Piece(figure.moved(by), traits);
    }
}
