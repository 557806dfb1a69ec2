package dev.ballast.editor.fit;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** A convex shape, placed in a model's space. */
record Piece(Shape shape, Pose pose) {
    static Piece hull(TriangleMesh surface) {
        return new Piece(new Shape.Hull(surface), Pose.IDENTITY);
    }

    /** Returns it no thinner than this. A hull cannot be thickened, so one that is too thin is lost. */
    Optional<Piece> atLeast(double thickness) {
        double half = thickness / 2;
        Shape thick = shape;
        if (shape instanceof Shape.Box box) {
            thick = new Shape.Box(new Vector3d(half).max(box.halfSize()));
        } else if (shape instanceof Shape.Sphere sphere) {
            thick = new Shape.Sphere(Math.max(half, sphere.radius()));
        } else if (shape instanceof Shape.Capsule capsule) {
            thick = new Shape.Capsule(Math.max(half, capsule.radius()), capsule.halfLength());
        } else if (shape instanceof Shape.Cylinder cylinder) {
            thick = new Shape.Cylinder(Math.max(half, cylinder.radius()), Math.max(half, cylinder.halfHeight()));
        } else if (shape instanceof Shape.Hull hull
                && !(2 * Surfaces.volume(hull.surface()) > half * Surfaces.area(hull.surface()))) {
            return Optional.empty();
        }
        return Optional.of(new Piece(thick, pose));
    }

    /** Returns a point that is inside it. */
    Vector3d middle() {
        Vector3d sum = new Vector3d();
        if (shape instanceof Shape.Hull hull) {
            hull.surface().vertices().forEach(sum::add);
            sum.div(hull.surface().vertexCount());
        }
        return pose.transform(sum);
    }

    /** Returns how far a point is beyond the face that it is farthest beyond: negative inside, and exact near the surface. */
    ToDoubleFunction<Vector3dc> distanceField() {
        ToDoubleFunction<Vector3d> local = localField();
        return point -> local.applyAsDouble(pose.transformInverse(point));
    }

    private ToDoubleFunction<Vector3d> localField() {
        Vector3dc half = shape.bounds().max();
        if (shape instanceof Shape.Hull hull) {
            return planesOf(hull.surface());
        }
        if (shape instanceof Shape.Box) {
            return point -> Math.max(
                    Math.abs(point.x) - half.x(), Math.max(Math.abs(point.y) - half.y(), Math.abs(point.z) - half.z()));
        }
        if (shape instanceof Shape.Cylinder) {
            return point -> Math.max(Vector2d.length(point.x, point.z) - half.x(), Math.abs(point.y) - half.y());
        }
        return point ->
                Vector3d.length(point.x, Math.max(0, Math.abs(point.y) - half.y() + half.x()), point.z) - half.x();
    }

    private static ToDoubleFunction<Vector3d> planesOf(TriangleMesh hull) {
        // Rounding can turn a sliver's normal any way at all, so each plane is moved out until it holds every corner.
        List<Vector3dc> corners = hull.vertices();
        List<Vector4d> planes = IntStream.range(0, hull.triangleCount())
                .mapToObj(i -> hull.normal(i, new Vector3d()))
                .filter(Vector3d::isFinite)
                .map(normal -> new Vector4d(
                        normal, -corners.stream().mapToDouble(normal::dot).max().orElseThrow()))
                .toList();
        return point -> {
            double farthest = Double.NEGATIVE_INFINITY;
            for (Vector4d plane : planes) {
                farthest = Math.max(farthest, plane.dot(point.x, point.y, point.z, 1));
            }
            return farthest;
        };
    }
}
