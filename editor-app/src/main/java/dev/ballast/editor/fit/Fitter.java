package dev.ballast.editor.fit;

import dev.ballast.asset.Assets;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.ConvexDecomposer;
import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import dev.ballast.scene.Data;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Works out one kind of fit, away from the UI thread. Entities that share a model share the work. */
final class Fitter {
    /** Twice the thinnest collider that can be simulated, in metres. */
    private static final double THINNEST = 0.002;
    /** A model that is this close to its hull, as a share of its size, is not worth splitting. */
    private static final double CONVEX_ENOUGH = 0.02;

    private final FitKind kind;
    private final Assets assets;
    private final Optional<ConvexDecomposer> decomposer;
    private final Map<List<Object>, List<Piece>> found = new HashMap<>();
    private final Map<List<Object>, FitError> measured = new HashMap<>();

    Fitter(FitKind kind, Assets assets, Optional<ConvexDecomposer> decomposer) {
        this.kind = kind;
        this.assets = assets;
        this.decomposer = decomposer;
    }

    /**
     * Fits one model.
     *
     * @throws IOException with a sentence for the user
     */
    Fit fit(FitTarget target, DoubleConsumer progress) throws IOException, InterruptedException {
        boolean flat = target.dimension() == Dimension.TWO_D;
        TriangleMesh model = usedPart(assets.mesh(target.model()), flat);
        Vector3d scale = target.toWorld().getScale(new Vector3d());
        Vector3d sides = model.bounds().size();
        double size = sides.get(sides.maxComponent());
        if (!(Math.abs(target.toWorld().determinant()) > 0 && Surfaces.area(model) > 0)) {
            throw new IOException(
                    "It has no size. Check its scale and its model" + (flat ? ", as seen from the front." : "."));
        }
        if (flat && kind.decomposes()) {
            // The 2D world itself cuts a model's outline into convex pieces, with no error.
            return new Fit(
                    target, List.of(ColliderForm.ofModel(ShapeKind.MESH, target.model())), new FitError(0, 0, 0, size));
        }
        List<Object> key = List.of(target.model(), flat);
        List<Piece> ideal = found.get(key);
        if (ideal == null) {
            ideal = find(model, target.dimension(), progress);
            found.put(key, ideal);
        }
        double thinnest = Math.max(THINNEST / scale.get(scale.minComponent()), 2e-4 * size);
        List<Piece> pieces = ideal.stream()
                .flatMap(piece -> piece
                        .atLeast(
                                piece.shape() instanceof Shape.Hull
                                        ? THINNEST / scale.get(scale.minComponent())
                                        : thinnest)
                        .stream())
                .toList();
        if (pieces.isEmpty()) {
            throw new IOException("The model is flat, or too thin for " + kind.phrase() + ". Fit a box instead.");
        }
        List<Component> forms = ideal.size() == 1 && ideal.get(0).shape() instanceof Shape.Hull
                ? List.of(ColliderForm.ofModel(ShapeKind.HULL, target.model()))
                : pieces.stream().map(piece -> ColliderForm.of(piece, size)).toList();
        // Turning a model changes none of its distances.
        double[] stretch =
                target.toWorld().transpose(new Matrix3d()).mul(target.toWorld()).get(new double[9]);
        List<Object> sized =
                List.of(key, Arrays.stream(stretch).mapToObj(Data::tidy).toList());
        return new Fit(
                target,
                forms,
                measured.computeIfAbsent(
                        sized, unused -> FitGauge.measure(model, pieces, target.toWorld(), target.dimension())));
    }

    private List<Piece> find(TriangleMesh model, Dimension dimension, DoubleConsumer progress)
            throws IOException, InterruptedException {
        return switch (kind) {
            case BOX -> List.of(new Primitives(model, dimension).box());
            case SPHERE -> List.of(new Primitives(model, dimension).sphere());
            case CAPSULE -> List.of(new Primitives(model, dimension).capsule());
            case CYLINDER -> List.of(new Primitives(model, dimension).cylinder());
            case HULL -> hull(model, dimension);
            case PIECES, FINE_PIECES -> decompose(model, progress);
        };
    }

    private List<Piece> decompose(TriangleMesh model, DoubleConsumer progress)
            throws IOException, InterruptedException {
        ConvexDecomposer installed = decomposer.orElseThrow(
                () -> new IOException(
                        "Convex pieces need the Bullet module (ballast-bullet), which is not installed. A hull needs nothing more."));
        List<Piece> hull = hull(model, Dimension.THREE_D);
        double hullError = hull.isEmpty() ? 0 : errorOf(hull, model);
        if (hullError < CONVEX_ENOUGH) {
            return hull;
        }
        List<Piece> pieces = installed.decompose(model, kind.mostPieces(), progress).stream()
                .map(Piece::hull)
                .toList();
        // V-HACD works on voxels, so on a nearly convex model its pieces can be worse than one hull.
        return pieces.isEmpty() || errorOf(pieces, model) > hullError ? hull : pieces;
    }

    private static double errorOf(List<Piece> pieces, TriangleMesh model) {
        FitError error = FitGauge.measure(model, pieces, new Matrix3d(), Dimension.THREE_D);
        return error.worst() / error.size();
    }

    /** In 2D the hull is a prism, so that it can be measured like any other. */
    private static List<Piece> hull(TriangleMesh model, Dimension dimension) {
        double depth = model.bounds().size().length();
        List<? extends Vector3dc> points = dimension == Dimension.THREE_D
                ? model.vertices()
                : model.vertices().stream()
                        .flatMap(point -> Stream.of(depth, -depth).map(z -> point.add(0, 0, z, new Vector3d())))
                        .toList();
        return ConvexHulls.around(points).map(Piece::hull).stream().toList();
    }

    /** Leaves out stray vertices that no triangle uses, and in 2D the depth. */
    private static TriangleMesh usedPart(TriangleMesh model, boolean flat) {
        float[] all = model.positions();
        int[] used = IntStream.of(model.indices()).sorted().distinct().toArray();
        float[] positions = new float[3 * used.length];
        for (int i = 0; i < used.length; i++) {
            System.arraycopy(all, 3 * used[i], positions, 3 * i, flat ? 2 : 3);
        }
        return TriangleMesh.of(
                positions,
                IntStream.of(model.indices())
                        .map(index -> Arrays.binarySearch(used, index))
                        .toArray());
    }
}
