package dev.ballast.box2d;

import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2dc;

/** Takes shapes apart into what Box2D has: circles, convex polygons and line segments. */
final class Pieces {
    private static final double SHORTEST_LINK = 1e-3;

    private Pieces() {}

    static List<Piece> of(Shape shape, Place place) {
        if (shape instanceof Shape.Box box) {
            return List.of(rectangle(box.halfSize().x(), box.halfSize().y(), place));
        } else if (shape instanceof Shape.Sphere sphere) {
            return List.of(new Disc(place.position(), sphere.radius()));
        } else if (shape instanceof Shape.Capsule capsule) {
            return capsule(capsule.radius(), capsule.halfLength(), place);
        } else if (shape instanceof Shape.Polygon polygon) {
            return polygon.pieces().stream()
                    .<Piece>map(corners -> new Convex(placed(corners, place)))
                    .toList();
        } else if (shape instanceof Shape.Chain chain) {
            return chain(placed(chain.points(), place), chain.loop());
        }
        throw new IllegalArgumentException("Box2D has no " + shape.getClass().getSimpleName() + " shape.");
    }

    private static List<Vector2dc> placed(List<Vector2dc> points, Place place) {
        return points.stream()
                .<Vector2dc>map(point -> place.transform(point.x(), point.y()))
                .toList();
    }

    private static Convex rectangle(double halfX, double halfY, Place place) {
        return new Convex(List.of(
                place.transform(-halfX, -halfY),
                place.transform(halfX, -halfY),
                place.transform(halfX, halfY),
                place.transform(-halfX, halfY)));
    }

    private static List<Piece> capsule(double radius, double halfLength, Place place) {
        Disc top = new Disc(place.transform(0, halfLength), radius);
        Disc bottom = new Disc(place.transform(0, -halfLength), radius);
        return halfLength < SHORTEST_LINK
                ? List.of(top, bottom)
                : List.of(top, bottom, rectangle(radius, halfLength, place));
    }

    private static List<Piece> chain(List<Vector2dc> points, boolean loop) {
        int count = points.size();
        List<Piece> links = new ArrayList<>();
        for (int i = 0; i < (loop ? count : count - 1); i++) {
            Vector2dc from = points.get(i);
            Vector2dc to = points.get((i + 1) % count);
            // Far from the origin, floats may round both ends of a link to one point.
            if (Floats.of(from).dst(Floats.of(to)) > SHORTEST_LINK) {
                links.add(new Segment(
                        loop || i > 0 ? points.get((i + count - 1) % count) : null,
                        from,
                        to,
                        loop || i + 2 < count ? points.get((i + 2) % count) : null));
            }
        }
        return links;
    }
}
