package dev.ballast.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The form of a collider in its own space, with all scale baked in. Later releases may add more. */
public interface Shape {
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
}
