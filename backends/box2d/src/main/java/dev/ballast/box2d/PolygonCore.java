package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * Makes Box2D's polygon for a convex piece. Box2D wraps each in a skin of a centimetre, so it gets what is left under
 * that skin. It also ends the process on corners that its floats cannot tell apart, so those are taken out first.
 */
final class PolygonCore {
    static final double SKIN = 0.01;

    private static final double INSET = SKIN - Piece.MARGIN;
    /** Box2D merges corners that are closer than this. */
    private static final double SHORTEST_EDGE = 0.0026;

    private static final double SMALLEST_AREA = 1e-6;
    private static final double THINNEST_HALF = 2.5e-4;
    /** Several times the relative error of a float. */
    private static final double ROUNDING = 5e-7;

    private PolygonCore() {}

    static PolygonShape of(Convex piece) {
        for (double inset : new double[] {INSET, INSET / 2, 0}) {
            List<Vector2dc> core = distinctCorners(shrink(piece, inset));
            if (core.size() >= 3
                    && core.size() <= Shape.Polygon.MAX_PIECE_CORNERS
                    && hasClearArea(core)
                    && (core.size() >= piece.size() || !isRectangle(piece))) {
                PolygonShape shape = new PolygonShape();
                shape.set(core.stream().map(Floats::of).toArray(Vector2[]::new));
                return shape;
            }
            if (isRectangle(piece)) {
                break;
            }
        }
        return boxAround(piece);
    }

    private static boolean isRectangle(Convex piece) {
        return piece.size() == 4
                && IntStream.range(0, 3)
                        .allMatch(edge -> Math.abs(piece.normal(edge).dot(piece.normal(edge + 1))) < ROUNDING);
    }

    private static List<Vector2dc> shrink(Convex piece, double inset) {
        List<Vector2dc> core =
                IntStream.range(0, piece.size()).mapToObj(piece::corner).toList();
        for (int edge = 0; edge < piece.size(); edge++) {
            if (inset > 0 && !piece.isSeam(edge)) {
                core = cut(core, piece, edge, inset);
            }
        }
        for (Convex.Continuation surface : piece.surfacesAtTips()) {
            core = cut(core, surface.piece(), surface.edge(), inset);
        }
        return core;
    }

    private static List<Vector2dc> cut(List<Vector2dc> polygon, Convex piece, int edge, double inset) {
        List<Vector2dc> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Vector2dc from = polygon.get(i);
            Vector2dc to = polygon.get((i + 1) % polygon.size());
            double fromHeight = piece.height(edge, from) + inset;
            double toHeight = piece.height(edge, to) + inset;
            if (fromHeight <= 0) {
                kept.add(from);
            }
            if ((fromHeight <= 0) != (toHeight <= 0)) {
                kept.add(new Vector2d(from).lerp(to, fromHeight / (fromHeight - toHeight)));
            }
        }
        return kept;
    }

    /** Rounds the corners to floats, and keeps each one that clearly turns left with every two before it. */
    private static List<Vector2dc> distinctCorners(List<Vector2dc> corners) {
        List<Vector2dc> kept = new ArrayList<>();
        for (Vector2dc exact : corners) {
            Vector2dc corner = new Vector2d(Floats.of(exact.x()), Floats.of(exact.y()));
            boolean distinct = true;
            for (int i = 0; i < kept.size(); i++) {
                distinct &= kept.get(i).distance(corner) > SHORTEST_EDGE;
                for (int j = 0; j < i; j++) {
                    distinct &= turnsLeft(kept.get(j), kept.get(i), corner);
                }
            }
            if (distinct) {
                kept.add(corner);
            }
        }
        return kept;
    }

    private static boolean turnsLeft(Vector2dc a, Vector2dc b, Vector2dc c) {
        double longestSquared = Math.max(a.distanceSquared(b), Math.max(b.distanceSquared(c), c.distanceSquared(a)));
        return Piece.cross(Piece.between(a, b), Piece.between(a, c)) > ROUNDING * longestSquared;
    }

    /** Box2D sums the area about the body's origin, so far from there a small one is lost in the rounding. */
    private static boolean hasClearArea(List<Vector2dc> corners) {
        double twiceArea = 0;
        double terms = 0;
        for (int i = 0; i < corners.size(); i++) {
            Vector2dc from = corners.get(i);
            Vector2dc to = corners.get((i + 1) % corners.size());
            twiceArea += Piece.cross(from, to);
            terms += Math.abs(from.x() * to.y()) + Math.abs(from.y() * to.x());
        }
        return twiceArea > SMALLEST_AREA + ROUNDING * terms;
    }

    /** Box2D checks nothing about a box, so a speck or a sliver becomes one, lying along its longest edge. */
    private static PolygonShape boxAround(Convex piece) {
        int longest = IntStream.range(0, piece.size())
                .boxed()
                .max(Comparator.comparingDouble(edge -> piece.corner(edge).distance(piece.corner(edge + 1))))
                .orElseThrow();
        Vector2dc start = piece.corner(longest);
        Vector2d along = Piece.between(start, piece.corner(longest + 1));
        Place edge = new Place(start.x(), start.y(), Math.atan2(along.y, along.x));
        Vector2d min = new Vector2d();
        Vector2d max = new Vector2d();
        for (int i = 0; i < piece.size(); i++) {
            Vector2d corner = edge.transformInverse(piece.corner(i));
            min.min(corner);
            max.max(corner);
        }
        PolygonShape shape = new PolygonShape();
        shape.setAsBox(
                halfCore(max.x - min.x),
                halfCore(max.y - min.y),
                Floats.of(edge.transform((min.x + max.x) / 2, (min.y + max.y) / 2)),
                Floats.of(edge.angle()));
        return shape;
    }

    private static float halfCore(double size) {
        return Floats.of(Math.max(THINNEST_HALF, size / 2 - INSET));
    }
}
