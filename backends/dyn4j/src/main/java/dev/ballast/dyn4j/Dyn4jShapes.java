package dev.ballast.dyn4j;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.List;
import java.util.stream.IntStream;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Rectangle;
import org.dyn4j.geometry.Segment;
import org.dyn4j.geometry.Vector2;
import org.joml.Vector2dc;

/** Turns shapes into dyn4j's convex ones. */
final class Dyn4jShapes {
    /** A capsule with a shorter straight part than this is a circle. */
    private static final double LEAST_HALF_LENGTH = 1e-6;

    private Dyn4jShapes() {}

    /** Returns the pieces of a shape, in the space of a body in which it has this pose. */
    static List<Convex> split(Shape shape, Pose pose) {
        List<Convex> pieces = split(shape);
        for (Convex piece : pieces) {
            piece.rotate(Plane.angle(pose));
            piece.translate(Plane.vector(pose.position()));
        }
        return pieces;
    }

    private static List<Convex> split(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return List.of(
                    new Rectangle(2 * box.halfSize().x(), 2 * box.halfSize().y()));
        }
        if (shape instanceof Shape.Sphere sphere) {
            return List.of(new Circle(sphere.radius()));
        }
        if (shape instanceof Shape.Capsule capsule) {
            double radius = capsule.radius();
            return List.of(
                    capsule.halfLength() < LEAST_HALF_LENGTH
                            ? new Circle(radius)
                            : new Capsule(2 * radius, 2 * (capsule.halfLength() + radius)));
        }
        if (shape instanceof Shape.Polygon polygon) {
            return polygon.pieces().stream()
                    .<Convex>map(corners -> new Polygon(
                            corners.stream().map(Dyn4jShapes::vector).toArray(Vector2[]::new)))
                    .toList();
        }
        if (shape instanceof Shape.Chain chain) {
            List<Vector2dc> points = chain.points();
            return IntStream.range(0, chain.loop() ? points.size() : points.size() - 1)
                    .<Convex>mapToObj(
                            i -> new Segment(vector(points.get(i)), vector(points.get((i + 1) % points.size()))))
                    .toList();
        }
        throw new IllegalArgumentException("dyn4j has no shape like " + shape);
    }

    private static Vector2 vector(Vector2dc point) {
        return new Vector2(point.x(), point.y());
    }
}
