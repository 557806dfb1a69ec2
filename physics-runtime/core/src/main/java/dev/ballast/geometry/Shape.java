package dev.ballast.geometry;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The form of a collider in its own space, in metres, with all scale baked in. In 2D a box is a rectangle, a sphere a circle and a
 * capsule its outline. Later releases may add more.
 */
public sealed interface Shape {
    /** How many metres a rectangle, a polygon or a chain reaches before and behind its plane. That is only for drawing. */
    double FLAT_HALF_DEPTH = 0.25;

    Bounds bounds();

    /** A box about the origin. */
    record Box(Vector3dc halfSize) implements Shape {
        public Box {
            halfSize = new Vector3d(halfSize);
        }

        @Override
        public Bounds bounds() {
            return Bounds.around(halfSize);
        }
    }

    /** A sphere about the origin. */
    record Sphere(double radius) implements Shape {
        @Override
        public Bounds bounds() {
            return Bounds.around(new Vector3d(radius));
        }
    }

    /** All within {@code radius} of a segment that reaches {@code halfLength} each way along Y. */
    record Capsule(double radius, double halfLength) implements Shape {
        @Override
        public Bounds bounds() {
            return Bounds.around(new Vector3d(radius, halfLength + radius, radius));
        }
    }

    /** A cylinder that reaches {@code halfHeight} each way along Y. */
    record Cylinder(double radius, double halfHeight) implements Shape {
        @Override
        public Bounds bounds() {
            return Bounds.around(new Vector3d(radius, halfHeight, radius));
        }
    }

    /** A convex solid, given by its closed surface of 4 to {@link #MAX_VERTICES} vertices. */
    record Hull(TriangleMesh surface) implements Shape {
        public static final int MAX_VERTICES = 250;

        @Override
        public Bounds bounds() {
            return surface.bounds();
        }
    }

    /** A surface with no inside. It is never on a dynamic body, and may hold triangles of no area. */
    record Mesh(TriangleMesh surface) implements Shape {
        @Override
        public Bounds bounds() {
            return surface.bounds();
        }
    }

    /**
     * An area in 2D, which may be concave and have holes.
     *
     * @param outlines its closed borders
     * @param pieces the same area as strictly convex, counter-clockwise polygons of 3 to {@link #MAX_PIECE_CORNERS}
     *     corners, with no edge under 6 mm
     */
    record Polygon(List<List<Vector2dc>> outlines, List<List<Vector2dc>> pieces) implements Shape {
        public static final int MAX_PIECE_CORNERS = 8;

        public Polygon {
            outlines = outlines.stream().map(Shape::copyOf).toList();
            pieces = pieces.stream().map(Shape::copyOf).toList();
        }

        @Override
        public Bounds bounds() {
            return flatBounds(outlines.stream().flatMap(List::stream).toList());
        }
    }

    /** A line in 2D that is solid from both sides, with no link under 6 mm. It is never on a dynamic body. */
    record Chain(List<Vector2dc> points, boolean loop) implements Shape {
        public Chain {
            points = copyOf(points);
        }

        @Override
        public Bounds bounds() {
            return flatBounds(points);
        }
    }

    private static List<Vector2dc> copyOf(List<Vector2dc> points) {
        return points.stream().<Vector2dc>map(Vector2d::new).toList();
    }

    private static Bounds flatBounds(List<Vector2dc> points) {
        Vector2d min = new Vector2d(Double.POSITIVE_INFINITY);
        Vector2d max = new Vector2d(Double.NEGATIVE_INFINITY);
        for (Vector2dc point : points) {
            min.min(point);
            max.max(point);
        }
        return new Bounds(new Vector3d(min, -FLAT_HALF_DEPTH), new Vector3d(max, FLAT_HALF_DEPTH));
    }
}
