package dev.ballast.editor.fit;

import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.TriangleMesh;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Measures a {@link FitError} from points spread over the collider and over the model. */
final class FitGauge {
    private static final int COLLIDER_SAMPLES = 4000;
    private static final int MODEL_SAMPLES = 4000;
    /** A face with another piece within this share of the model's size is a seam, which nothing can touch. */
    private static final double SEAM = 0.015;

    private final TriangleMesh model;
    private final List<Piece> pieces;
    private final List<ToDoubleFunction<Vector3dc>> fields;
    private final Matrix3dc toWorld;
    private final boolean flat;
    private final double reach;

    private FitGauge(TriangleMesh model, List<Piece> pieces, Matrix3dc toWorld, Dimension dimension) {
        this.model = model;
        this.pieces = pieces;
        this.toWorld = toWorld;
        fields = pieces.stream().map(Piece::distanceField).toList();
        flat = dimension == Dimension.TWO_D;
        reach = model.bounds().size().length();
    }

    static FitError measure(TriangleMesh model, List<Piece> pieces, Matrix3dc toWorld, Dimension dimension) {
        return new FitGauge(model, pieces, toWorld, dimension).measure();
    }

    private FitError measure() {
        TriangleMesh inWorld = model.transformed(toWorld);
        NearestSurface surface = new NearestSurface(inWorld);
        DoubleSummaryStatistics gaps = IntStream.range(0, pieces.size())
                .boxed()
                .flatMap(this::exposedPoints)
                .map(point -> surface.from(toWorld.transform(point)))
                .mapToDouble(way -> pieces.size() > 1 && way.behind() ? 0 : way.distance())
                .summaryStatistics();
        int stride = 1 + model.vertexCount() / MODEL_SAMPLES;
        double poke = IntStream.iterate(0, i -> i < model.vertexCount(), i -> i + stride)
                .mapToDouble(i -> poke(model.vertex(i, new Vector3d())))
                .max()
                .orElseThrow();
        Vector3d sides = model.bounds().size().mul(toWorld.getScale(new Vector3d()));
        return new FitError(Math.max(0, gaps.getMax()), gaps.getAverage(), poke, sides.get(sides.maxComponent()));
    }

    private Stream<Vector3d> exposedPoints(int index) {
        Piece piece = pieces.get(index);
        Vector3d middle = piece.middle().mul(1, 1, flat ? 0 : 1);
        Bounds bounds = piece.shape().bounds();
        Random random = new Random(index);
        Stream<Vector3dc> onBounds = Stream.concat(
                bounds.corners().stream(),
                Stream.generate(() -> pointOn(bounds, random)).limit(COLLIDER_SAMPLES / pieces.size()));
        return onBounds.map(point -> piece.pose().transform(point).mul(1, 1, flat ? 0 : 1))
                .map(point -> lastInside(fields.get(index), middle, point))
                .filter(point -> !isOnSeam(index, point));
    }

    /** Picks a side by its area, and a point on it. */
    private Vector3dc pointOn(Bounds bounds, Random random) {
        Vector3d size = bounds.size();
        Vector3d share = new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble());
        double pick = random.nextDouble() * (1 / size.x + 1 / size.y + (flat ? 0 : 1 / size.z));
        int axis = pick < 1 / size.x ? 0 : pick <= 1 / size.x + 1 / size.y ? 1 : 2;
        return share.setComponent(axis, random.nextInt(2)).mul(size).add(bounds.min());
    }

    private static Vector3d lastInside(ToDoubleFunction<Vector3dc> field, Vector3dc inside, Vector3dc outside) {
        Vector3d in = new Vector3d(inside);
        Vector3d out = new Vector3d(outside);
        for (int i = 0; i < 20; i++) {
            Vector3d between = in.lerp(out, 0.5, new Vector3d());
            (field.applyAsDouble(between) <= 0 ? in : out).set(between);
        }
        return in;
    }

    private boolean isOnSeam(int index, Vector3dc point) {
        if (pieces.size() == 1) {
            return false;
        }
        Vector3d beyond = outward(fields.get(index), point).mul(SEAM * reach).add(point);
        return IntStream.range(0, pieces.size())
                .anyMatch(other -> other != index
                        && Math.min(
                                        fields.get(other).applyAsDouble(point),
                                        fields.get(other).applyAsDouble(beyond))
                                < 0);
    }

    private double poke(Vector3dc vertex) {
        ToDoubleFunction<Vector3dc> nearest =
                Collections.min(fields, Comparator.comparingDouble(field -> field.applyAsDouble(vertex)));
        double beyond = nearest.applyAsDouble(vertex);
        return beyond <= 0
                ? 0
                : beyond
                        / toWorld.normal(new Matrix3d())
                                .transform(outward(nearest, vertex))
                                .length();
    }

    private Vector3d outward(ToDoubleFunction<Vector3dc> field, Vector3dc point) {
        double step = 1e-6 * reach;
        IntToDoubleFunction slope = axis -> field.applyAsDouble(
                        new Vector3d().setComponent(axis, step).add(point))
                - field.applyAsDouble(new Vector3d().setComponent(axis, -step).add(point));
        return new Vector3d(slope.applyAsDouble(0), slope.applyAsDouble(1), slope.applyAsDouble(2)).normalize();
    }
}
