package dev.ballast.simulation.internal;

import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A shape as convex pieces, with a search tree where they are many. In 2D the pieces lie in the plane z = 0. */
public final class Form {
    private static final Form POINT = single(0, 0, new double[3]);

    private final int count;
    private final IntFunction<double[]> corners;
    private final double disc;
    private final double radius;
    private final @Nullable BoxTree tree;
    private final Bounds bounds;

    private Form(int count, IntFunction<double[]> corners, double disc, double radius, Bounds bounds) {
        this.count = count;
        this.corners = corners;
        this.disc = disc;
        this.radius = radius;
        this.bounds = bounds;
        tree = count == 1
                ? null
                : new BoxTree(count, index -> piece(index, Pose.IDENTITY).bounds());
    }

    public static Form point() {
        return POINT;
    }

    public static Form of(Shape shape, Dimension dimension) {
        boolean flat = dimension == Dimension.TWO_D;
        if (shape instanceof Shape.Box box) {
            return single(0, 0, boxCorners(box.halfSize(), flat));
        } else if (shape instanceof Shape.Sphere sphere) {
            return single(0, sphere.radius(), new double[3]);
        } else if (shape instanceof Shape.Capsule capsule) {
            return single(0, capsule.radius(), upright(capsule.halfLength()));
        } else if (shape instanceof Shape.Cylinder cylinder) {
            return flat
                    ? single(0, 0, boxCorners(shape.bounds().max(), true))
                    : single(cylinder.radius(), 0, upright(cylinder.halfHeight()));
        } else if (shape instanceof Shape.Hull hull && !flat) {
            return single(0, 0, coordinates(hull.surface().vertices().stream()));
        } else if (shape instanceof Shape.Mesh mesh && !flat) {
            TriangleMesh surface = mesh.surface();
            return new Form(
                    surface.triangleCount(),
                    index -> coordinates(
                            IntStream.range(0, 3).mapToObj(corner -> surface.corner(index, corner, new Vector3d()))),
                    0,
                    0,
                    shape.bounds());
        } else if (shape instanceof Shape.Polygon polygon && flat) {
            List<List<Vector2dc>> pieces = polygon.pieces();
            return new Form(pieces.size(), index -> inPlane(pieces.get(index)), 0, 0, shape.bounds());
        } else if (shape instanceof Shape.Chain chain && flat) {
            List<Vector2dc> points = chain.points();
            return new Form(
                    points.size() - (chain.loop() ? 0 : 1),
                    index -> inPlane(List.of(points.get(index), points.get((index + 1) % points.size()))),
                    0,
                    0,
                    shape.bounds());
        }
        throw new IllegalArgumentException(
                "A " + shape.getClass().getSimpleName() + " has no meaning in " + dimension.label() + ".");
    }

    Bounds bounds() {
        return bounds;
    }

    /** Visits the pieces, placed at a pose, that a probe in world space may meet. */
    void forEachPiece(Pose pose, Probe probe, Consumer<Convex> action) {
        if (tree == null) {
            action.accept(piece(0, pose));
        } else {
            tree.search(probe.within(pose), index -> action.accept(piece(index, pose)));
        }
    }

    private Convex piece(int index, Pose pose) {
        return new Convex(corners.apply(Objects.checkIndex(index, count)), disc, radius, pose);
    }

    private static Form single(double disc, double radius, double[] points) {
        return new Form(1, index -> points, disc, radius, new Convex(points, disc, radius, Pose.IDENTITY).bounds());
    }

    private static double[] upright(double halfLength) {
        return new double[] {0, -halfLength, 0, 0, halfLength, 0};
    }

    private static double[] boxCorners(Vector3dc half, boolean flat) {
        return coordinates(IntStream.range(0, flat ? 4 : 8)
                .mapToObj(i -> new Vector3d(1 - 2 * (i & 1), 1 - (i & 2), flat ? 0 : i < 4 ? 1 : -1).mul(half)));
    }

    private static double[] inPlane(List<Vector2dc> points) {
        return coordinates(points.stream().map(point -> new Vector3d(point, 0)));
    }

    private static double[] coordinates(Stream<? extends Vector3dc> points) {
        return points.flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
    }
}
