package dev.ballast.debug;

import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A 2D shape as it is drawn: its area, pulled out to a thin solid. It is immutable. */
public final class Slab {
    /** A chain has no area, so it shows as a band that reaches at most this many metres to each side. */
    private static final double CHAIN_HALF_WIDTH = 0.025;

    private final Shape shape;
    private final Bounds bounds;

    private Slab(Shape shape) {
        this.shape = shape;
        Bounds whole = shape.bounds();
        Vector3d size = whole.size();
        // A small shape stands out from a larger one, so that a wheel shows over its car and no two faces flicker.
        double halfDepth = Shape.FLAT_HALF_DEPTH * (0.5 + 0.5 / (1 + Math.hypot(size.x, size.y) / 2));
        bounds = new Bounds(
                new Vector3d(whole.min().x(), whole.min().y(), -halfDepth),
                new Vector3d(whole.max().x(), whole.max().y(), halfDepth));
    }

    public static Slab of(Shape shape) {
        return new Slab(shape);
    }

    public Bounds bounds() {
        return bounds;
    }

    /** Returns the closed surface, with this many sides, an even number, where it is round. */
    public TriangleMesh surface(int sides) {
        List<List<Vector2dc>> pieces = pieces(sides);
        Set<Edge> rim = new HashSet<>();
        pieces.forEach(piece -> rim.addAll(Edge.along(piece, true)));
        float[] positions = new float[6 * pieces.stream().mapToInt(List::size).sum()];
        IntStream.Builder indices = IntStream.builder();
        int first = 0;
        for (List<Vector2dc> piece : pieces) {
            List<Edge> edges = Edge.along(piece, true);
            for (int i = 0; i < piece.size(); i++) {
                // Each corner is two vertices: the one in front, then the one behind.
                int here = first + 2 * i;
                int next = first + 2 * ((i + 1) % piece.size());
                for (int back = 0; back < 2; back++) {
                    positions[3 * (here + back)] = (float) piece.get(i).x();
                    positions[3 * (here + back) + 1] = (float) piece.get(i).y();
                    positions[3 * (here + back) + 2] = (float) (back == 0 ? bounds.max() : bounds.min()).z();
                }
                if (here != first && next != first) {
                    IntStream.of(first, here, next, first + 1, next + 1, here + 1)
                            .forEach(indices);
                }
                if (!rim.contains(edges.get(i).reversed())) {
                    IntStream.of(here, here + 1, next, next, here + 1, next + 1).forEach(indices);
                }
            }
            first += 2 * piece.size();
        }
        return TriangleMesh.of(positions, indices.build().toArray());
    }

    /** Returns convex, counter-clockwise polygons that cover the shape. */
    private List<List<Vector2dc>> pieces(int sides) {
        if (shape instanceof Shape.Polygon polygon) {
            return polygon.pieces();
        } else if (shape instanceof Shape.Chain chain) {
            double halfWidth = Math.min(CHAIN_HALF_WIDTH, bounds.size().length() / 200);
            return Edge.along(chain.points(), chain.loop()).stream()
                    .map(link -> link.band(halfWidth))
                    .toList();
        } else if (shape instanceof Shape.Sphere circle) {
            return List.of(rounded(circle.radius(), 0, sides));
        } else if (shape instanceof Shape.Capsule capsule) {
            return List.of(rounded(capsule.radius(), capsule.halfLength(), sides));
        }
        return List.of(corners());
    }

    /** Returns the corners of the bounds, counter-clockwise. */
    List<Vector2dc> corners() {
        Vector3dc min = bounds.min();
        Vector3dc max = bounds.max();
        return List.of(
                new Vector2d(min.x(), min.y()),
                new Vector2d(max.x(), min.y()),
                new Vector2d(max.x(), max.y()),
                new Vector2d(min.x(), max.y()));
    }

    private static List<Vector2dc> rounded(double radius, double halfLength, int sides) {
        List<Vector2dc> outline = new ArrayList<>();
        int cornersPerEnd = sides / 2 + (halfLength > 0 ? 1 : 0);
        for (int end = 1; end >= -1; end -= 2) {
            for (int i = 0; i < cornersPerEnd; i++) {
                double angle = 2 * Math.PI * i / sides;
                outline.add(new Vector2d(radius * Math.cos(angle), radius * Math.sin(angle) + halfLength).mul(end));
            }
        }
        return outline;
    }

    /** A side of a polygon, or a link of a chain. */
    record Edge(Vector2dc from, Vector2dc to) {
        static List<Edge> along(List<Vector2dc> points, boolean closed) {
            return IntStream.range(0, closed ? points.size() : points.size() - 1)
                    .mapToObj(i -> new Edge(points.get(i), points.get((i + 1) % points.size())))
                    .toList();
        }

        Edge reversed() {
            return new Edge(to, from);
        }

        private List<Vector2dc> band(double halfWidth) {
            Vector2d left = new Vector2d(from.y() - to.y(), to.x() - from.x()).normalize(halfWidth);
            return List.of(
                    from.sub(left, new Vector2d()),
                    to.sub(left, new Vector2d()),
                    to.add(left, new Vector2d()),
                    from.add(left, new Vector2d()));
        }
    }
}
