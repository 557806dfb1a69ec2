package dev.ballast.box2d;

import dev.ballast.backend.ColliderDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2dc;

/** Finds where one body's convex pieces meet corner to corner, so that what slides over them does not catch there. */
final class Seams {
    private static final double GRID = 1e-4;

    /** Pieces cover each other only where they collide with the same things. */
    private record Spot(long x, long y, int layers, int collidesWith) {
        static Spot of(Vector2dc point, ColliderDefinition collider) {
            return new Spot(
                    Math.round(point.x() / GRID),
                    Math.round(point.y() / GRID),
                    collider.layers(),
                    collider.collidesWith());
        }
    }

    private record Corner(Convex piece, int index) {
        void meet(Corner other) {
            Vector2dc before = other.piece.corner(other.index - 1);
            piece.meet(index, other.piece, other.index);
            if (piece.corner(index + 1).distance(before) < GRID) {
                piece.markSeam(index);
            }
        }
    }

    private Seams() {}

    static void join(List<Collider> colliders) {
        Map<Spot, List<Corner>> corners = new HashMap<>();
        for (Collider collider : colliders) {
            for (Piece piece : collider.pieces) {
                if (piece instanceof Convex convex) {
                    for (int i = 0; i < convex.size(); i++) {
                        add(
                                new Corner(convex, i),
                                corners.computeIfAbsent(
                                        Spot.of(convex.corner(i), collider.definition), spot -> new ArrayList<>()));
                    }
                }
            }
        }
    }

    private static void add(Corner corner, List<Corner> others) {
        for (Corner other : others) {
            corner.meet(other);
            other.meet(corner);
        }
        others.add(corner);
    }
}
