package dev.ballast.editor.fit;

import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/** Finds the tightest box, sphere, capsule or cylinder that holds all of a model. In 2D the model has been flattened. */
final class Primitives {
    private static final int NORMALS_TRIED = 48;
    private static final int RADII_TRIED = 8;
    /** A shape along the model's own axes wins unless it wastes this much more room than a turned one. */
    private static final double UPRIGHT_ALLOWANCE = 1.15;

    private final TriangleMesh model;
    private final boolean flat;
    private final List<Vector3dc> points;
    private final Optional<TriangleMesh> hull;
    /** Fewer points with nearly the same outline, on which the orientations are compared. */
    private final List<Vector3dc> outline;

    private final double hullRoom;

    Primitives(TriangleMesh model, Dimension dimension) {
        this.model = model;
        flat = dimension == Dimension.TWO_D;
        points = model.vertices();
        hull = flat ? Optional.empty() : ConvexHulls.around(points);
        outline = hull.map(TriangleMesh::vertices).orElse(points);
        hullRoom = flat
                ? new ConvexHull(
                                points.stream()
                                        .map(point -> new Coordinate(point.x(), point.y()))
                                        .toArray(Coordinate[]::new),
                                new GeometryFactory())
                        .getConvexHull()
                        .getArea()
                : hull.map(Surfaces::volume).orElse(0.0);
    }

    Piece sphere() {
        Ball ball = Ball.around(points);
        return new Piece(new Shape.Sphere(ball.radius()), Pose.of(ball.center(), new Quaterniond()));
    }

    Piece box() {
        return tightest(
                List.of(new Quaterniond()),
                normals()
                        .<Quaterniondc>map(normal -> Orientations.boxFacing(normal, outline))
                        .toList(),
                this::box);
    }

    Piece cylinder() {
        return round(this::cylinder);
    }

    Piece capsule() {
        return round(this::capsule);
    }

    private Piece round(BiFunction<Quaterniondc, List<Vector3dc>, Piece> shape) {
        Stream<Vector3dc> axes = Stream.of(
                        Surfaces.longAxis(model).stream(),
                        normals(),
                        Orientations.axesOf(box().pose().rotation()).stream())
                .flatMap(Function.identity());
        return tightest(along(Orientations.axesOf(new Quaterniond()).stream()), along(axes), shape);
    }

    private List<Quaterniondc> along(Stream<Vector3dc> axes) {
        return axes.filter(axis -> !flat || Math.abs(axis.z()) < 1e-6)
                .<Quaterniondc>map(Orientations::alongAxis)
                .toList();
    }

    private Stream<Vector3dc> normals() {
        return flat
                ? Stream.of(Orientations.Z)
                : Stream.concat(Stream.of(model), hull.stream())
                        .flatMap(mesh -> Surfaces.mainNormals(mesh, NORMALS_TRIED).stream());
    }

    private Piece tightest(
            List<Quaterniondc> upright,
            List<Quaterniondc> turned,
            BiFunction<Quaterniondc, List<Vector3dc>, Piece> shape) {
        // A flat model fills no room, so every shape is measured as if it had a skin.
        double skin = 1e-6 * model.bounds().size().length();
        ToDoubleFunction<Piece> waste = piece -> room(piece.shape(), skin) - hullRoom;
        Function<List<Quaterniondc>, Optional<Piece>> best = turns -> turns.stream()
                .map(turn -> shape.apply(turn, outline))
                .reduce((first, next) ->
                        waste.applyAsDouble(next) < waste.applyAsDouble(first) * (1 - 1e-6) ? next : first)
                .map(rough -> shape.apply(rough.pose().rotation(), points));
        Piece plain = best.apply(upright).orElseThrow();
        return best.apply(turned)
                .filter(piece -> UPRIGHT_ALLOWANCE * waste.applyAsDouble(piece) < waste.applyAsDouble(plain))
                .orElse(plain);
    }

    private Piece box(Quaterniondc turn, List<Vector3dc> held) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Vector3dc point : held) {
            Vector3d local = turn.transformInverse(point, new Vector3d());
            min.min(local);
            max.max(local);
        }
        Bounds bounds = new Bounds(min, max);
        Vector3d half = bounds.size().div(2);
        return new Piece(
                new Shape.Box(flat ? half.setComponent(2, 0.5) : half), Pose.of(turn.transform(bounds.center()), turn));
    }

    private Piece cylinder(Quaterniondc turn, List<Vector3dc> held) {
        List<Vector3d> local = held.stream()
                .map(point -> turn.transformInverse(point, new Vector3d()))
                .toList();
        Ball circle = Ball.around(
                local.stream().map(point -> new Vector3d(point.x, 0, point.z)).toList());
        DoubleSummaryStatistics heights =
                local.stream().mapToDouble(point -> point.y).summaryStatistics();
        Vector3d center = new Vector3d(circle.center()).setComponent(1, (heights.getMin() + heights.getMax()) / 2);
        return new Piece(
                new Shape.Cylinder(circle.radius(), (heights.getMax() - heights.getMin()) / 2),
                Pose.of(turn.transform(center), turn));
    }

    /** A wider capsule can be shorter, so a few widths are tried. */
    private Piece capsule(Quaterniondc turn, List<Vector3dc> held) {
        Piece cylinder = cylinder(turn, held);
        List<Vector3d> local =
                held.stream().map(cylinder.pose()::transformInverse).toList();
        double narrowest = cylinder.shape().bounds().max().x();
        return IntStream.range(0, RADII_TRIED)
                .mapToObj(i -> capsule(cylinder.pose(), local, narrowest * (1 + 0.01 * i * i)))
                .min(Comparator.comparingDouble(piece -> room(piece.shape(), 0)))
                .orElseThrow();
    }

    private static Piece capsule(Pose axis, List<Vector3d> local, double radius) {
        double top = Double.NEGATIVE_INFINITY;
        double bottom = Double.POSITIVE_INFINITY;
        for (Vector3d point : local) {
            double dome = Math.sqrt(Math.max(0, radius * radius - point.x * point.x - point.z * point.z));
            top = Math.max(top, point.y - dome);
            bottom = Math.min(bottom, point.y + dome);
        }
        return new Piece(
                new Shape.Capsule(radius, Math.max(0, top - bottom) / 2), axis.mul(Pose.at(0, (top + bottom) / 2, 0)));
    }

    /** Returns the volume, or in 2D the area. */
    private double room(Shape shape, double skin) {
        Vector3d size = shape.bounds().size().add(skin, skin, skin);
        double radius = size.x / 2;
        if (shape instanceof Shape.Capsule) {
            double straight = size.y - size.x;
            return flat
                    ? radius * (2 * straight + Math.PI * radius)
                    : Math.PI * radius * radius * (straight + 4 * radius / 3);
        }
        if (flat) {
            return size.x * size.y;
        }
        return shape instanceof Shape.Cylinder ? Math.PI * radius * radius * size.y : size.x * size.y * size.z;
    }
}
