package dev.ballast.formats.internal.rube;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.formats.internal.draft.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/** Turns a fixture's shape into those of colliders. */
final class ShapeReader {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();
    /** As thick as the skin that Box2D gives a line. */
    private static final double LINK_THICKNESS = 0.02;

    private static final double SAME_PLACE = 1e-5;

    /**
     * One collider's shape.
     *
     * @param weighs false for what stands in for a line, to which Box2D gives no mass
     */
    record Piece(UnaryOperator<Keys> shape, Moments area, boolean weighs) {}

    private ShapeReader() {}

    static List<Piece> read(Fields fixture, boolean dynamic, Notes notes) {
        if (fixture.has("circle")) {
            return List.of(circle(fixture.object("circle")));
        }
        Optional<String> sort = Stream.of("edge", "loop", "chain", "polygon")
                .filter(fixture::has)
                .findFirst();
        if (sort.isEmpty()) {
            notes.add("Fixtures with no shape were left out.", fixture.label());
            return List.of();
        }
        Fields shape = fixture.object(sort.get());
        List<Vector2dc> points = new ArrayList<>(
                sort.get().equals("edge")
                        ? List.of(shape.vector("vertex1"), shape.vector("vertex2"))
                        : shape.vertices());
        if (sort.get().equals("polygon") && points.size() != 2) {
            return List.of(polygon(points));
        }
        if (sort.get().equals("loop") && points.size() > 2 && !isClosed(points)) {
            points.add(points.get(0));
        }
        if (!isClosed(points)
                && Stream.of("hasVertex0", "hasVertex3", "hasPrevVertex", "hasNextVertex")
                        .anyMatch(shape::flag)) {
            notes.add("Ghost vertices at the ends of lines were left out.", fixture.label());
        }
        if (dynamic && points.size() > 1) {
            notes.add("Lines on dynamic bodies became boxes 2 cm thick.", fixture.label());
            return IntStream.range(1, points.size())
                    .mapToObj(i -> link(points.get(i - 1), points.get(i)))
                    .toList();
        }
        return List.of(chain(points));
    }

    private static boolean isClosed(List<Vector2dc> points) {
        return points.size() > 3 && points.get(0).distance(points.get(points.size() - 1)) < SAME_PLACE;
    }

    private static Piece circle(Fields circle) {
        Vector2dc center = circle.vector("center");
        double radius = circle.number("radius");
        return new Piece(
                keys -> keys.choose(Collider.SHAPE, ShapeKind.SPHERE)
                        .number(Collider.RADIUS, radius)
                        .vector(Collider.OFFSET, center),
                Moments.ofCircle(center, radius),
                true);
    }

    private static Piece chain(List<Vector2dc> points) {
        boolean loop = isClosed(points);
        List<Vector3dc> corners = inSpace(loop ? points.subList(0, points.size() - 1) : points);
        return new Piece(
                keys -> keys.choose(Collider.SHAPE, ShapeKind.CHAIN)
                        .choose(Collider.POINTS, corners)
                        .flag(Collider.LOOP, loop),
                Moments.NOTHING,
                false);
    }

    /** Box2D takes the hull of a polygon's vertices, in whatever order they come. */
    private static Piece polygon(List<Vector2dc> points) {
        Coordinate[] ring = new ConvexHull(
                        points.stream()
                                .map(point -> new Coordinate(point.x(), point.y()))
                                .toArray(Coordinate[]::new),
                        GEOMETRY)
                .getConvexHull()
                .reverse()
                .getCoordinates();
        List<Vector2dc> hull = Stream.of(ring)
                .skip(1)
                .<Vector2dc>map(corner -> new Vector2d(corner.x, corner.y))
                .toList();
        if (hull.size() == 4) {
            Vector2d center = hull.get(0).lerp(hull.get(2), 0.5, new Vector2d());
            if (hull.get(1).lerp(hull.get(3), 0.5, new Vector2d()).distance(center) < SAME_PLACE
                    && Math.abs(hull.get(0).distance(center) - hull.get(1).distance(center)) < SAME_PLACE) {
                return box(
                        center,
                        hull.get(1).sub(hull.get(0), new Vector2d()),
                        hull.get(1).distance(hull.get(2)),
                        true);
            }
        }
        return new Piece(
                keys -> keys.choose(Collider.SHAPE, ShapeKind.POLYGON).choose(Collider.POINTS, inSpace(hull)),
                Moments.ofPolygon(hull),
                true);
    }

    private static Piece link(Vector2dc from, Vector2dc to) {
        return box(from.lerp(to, 0.5, new Vector2d()), to.sub(from, new Vector2d()), LINK_THICKNESS, false);
    }

    private static Piece box(Vector2dc center, Vector2dc side, double across, boolean weighs) {
        double direction = Math.atan2(side.y(), side.x());
        long quarters = Math.round(direction / (Math.PI / 2));
        double degrees = Math.rint(Math.toDegrees(direction - quarters * Math.PI / 2) * 1e4) / 1e4;
        double width = Floats.length(quarters % 2 == 0 ? side.length() : across);
        double height = Floats.length(quarters % 2 == 0 ? across : side.length());
        Moments area = new Moments(
                        1, center.x(), center.y(), (width * width + height * height) / 12 + center.lengthSquared())
                .times(width * height);
        return new Piece(
                keys -> keys.numbers(Collider.SIZE, width, height, 1)
                        .vector(Collider.OFFSET, center)
                        .numbers(Collider.ROTATION, 0, 0, degrees),
                area,
                weighs);
    }

    private static List<Vector3dc> inSpace(List<Vector2dc> points) {
        return points.stream().<Vector3dc>map(point -> new Vector3d(point, 0)).toList();
    }
}
