package dev.ballast.formats.internal.tiled;

import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** A stretch of an outline, in whole units. */
record Edge(Edge.Spot from, Edge.Spot to) {
    /** An end of an edge. */
    record Spot(long x, long y) {
        static Spot of(Coordinate point) {
            return new Spot(Math.round(point.x), Math.round(point.y));
        }

        Coordinate coordinate() {
            return new Coordinate((double) x, (double) y);
        }

        /** Spots on a grid are multiples of a power of two, which the usual hash would heap up. */
        @Override
        public int hashCode() {
            return (int) (((x * 0x9e3779b97f4a7c15L + y) * 0xc2b2ae3d27d4eb4fL) >>> 32);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Spot spot && spot.x == x && spot.y == y;
        }
    }

    static Edge of(long fromX, long fromY, long toX, long toY) {
        return new Edge(new Spot(fromX, fromY), new Spot(toX, toY));
    }

    Edge moved(long right, long down) {
        return of(from.x + right, from.y + down, to.x + right, to.y + down);
    }

    /** Returns how far the next edge turns toward the enclosed side, in radians. */
    double turnTo(Edge next) {
        return direction().angle(next.direction());
    }

    private Vector2d direction() {
        return new Vector2d((double) (to.x - from.x), (double) (to.y - from.y));
    }
}
