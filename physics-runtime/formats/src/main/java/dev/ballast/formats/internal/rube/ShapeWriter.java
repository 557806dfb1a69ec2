package dev.ballast.formats.internal.rube;

import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2dc;

/** Turns a collider's shape into those that Box2D has, in the body's space. */
final class ShapeWriter {
    /** Box2D merges corners that lie closer, and fails on what is left. */
    private static final double THINNEST = 0.006;

    /**
     * One fixture's shape.
     *
     * @param share how much of the body's density it gets, so that shapes which overlap add up to the right mass
     */
    record Piece(String key, Values shape, double area, double share) {}

    private ShapeWriter() {}

    static List<Piece> of(ColliderPlan collider, String name, Notes notes) {
        Pose pose = collider.pose();
        Shape shape = collider.shape();
        if (shape instanceof Shape.Sphere sphere) {
            return List.of(circle(Plane.at(pose, 0, 0), sphere.radius(), 1));
        }
        if (shape instanceof Shape.Box box) {
            return List.of(box(pose, box.halfSize().x(), box.halfSize().y(), name, notes));
        }
        if (shape instanceof Shape.Capsule capsule) {
            notes.add("Capsules became a box and two circles.", name);
            return List.of(
                    box(pose, capsule.radius(), capsule.halfLength(), name, notes),
                    circle(Plane.at(pose, 0, capsule.halfLength()), capsule.radius(), 0.5),
                    circle(Plane.at(pose, 0, -capsule.halfLength()), capsule.radius(), 0.5));
        }
        if (shape instanceof Shape.Polygon polygon) {
            if (polygon.pieces().size() > 1) {
                notes.add("Outlines that are concave or have over 8 corners were split into convex polygons.", name);
            }
            return polygon.pieces().stream()
                    .map(corners -> polygon(placed(corners, pose)))
                    .toList();
        }
        if (shape instanceof Shape.Chain chain) {
            return List.of(chain(placed(chain.points(), pose), chain.loop()));
        }
        notes.add("Shapes that Box2D does not have were left out.", name);
        return List.of();
    }

    private static Piece circle(Vector2dc center, double radius, double share) {
        return new Piece(
                "circle",
                new Values().vector("center", center).number("radius", radius),
                Math.PI * radius * radius,
                share);
    }

    private static Piece box(Pose pose, double halfWidth, double halfHeight, String name, Notes notes) {
        if (Math.min(halfWidth, halfHeight) < THINNEST / 2) {
            notes.add("Boxes thinner than 6 mm were made that thick.", name);
        }
        double x = Math.max(halfWidth, THINNEST / 2);
        double y = Math.max(halfHeight, THINNEST / 2);
        return polygon(
                List.of(Plane.at(pose, x, -y), Plane.at(pose, x, y), Plane.at(pose, -x, y), Plane.at(pose, -x, -y)));
    }

    private static Piece polygon(List<Vector2dc> corners) {
        return new Piece(
                "polygon",
                new Values().vertices(corners),
                Moments.ofPolygon(corners).amount(),
                1);
    }

    /** A loop is a chain that ends where it starts, with ghost vertices so that nothing catches there. */
    private static Piece chain(List<Vector2dc> points, boolean loop) {
        Values chain = new Values()
                .vertices(
                        loop
                                ? Stream.concat(points.stream(), Stream.of(points.get(0)))
                                        .toList()
                                : points);
        if (loop) {
            chain.flag("hasPrevVertex", true)
                    .vector("prevVertex", points.get(points.size() - 1))
                    .flag("hasNextVertex", true)
                    .vector("nextVertex", points.get(1));
        }
        return new Piece("chain", chain, 0, 0);
    }

    private static List<Vector2dc> placed(List<Vector2dc> points, Pose pose) {
        return points.stream()
                .map(point -> Plane.at(pose, point.x(), point.y()))
                .toList();
    }
}
