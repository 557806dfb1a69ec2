package dev.ballast.bullet;

import dev.ballast.geometry.ConvexDecomposer;
import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.TriangleMesh;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import vhacd.VHACDProgressListener;
import vhacd4.Vhacd4;
import vhacd4.Vhacd4Hull;
import vhacd4.Vhacd4Parameters;

/** Convex decomposition by V-HACD 4. */
public final class VhacdDecomposer implements ConvexDecomposer {
    private static final int CORNERS_PER_PIECE = 32;
    private static final int VOXELS_PER_PIECE = 8000;
    private static final int FEWEST_VOXELS = 50_000;
    private static final int MOST_VOXELS = 400_000;

    /** The binding keeps its results in static fields and cannot be stopped, so runs take turns, and a caller may leave one behind. */
    private static final ExecutorService TURNS =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), run -> {
                Thread thread = new Thread(run, "Ballast V-HACD");
                thread.setDaemon(true);
                return thread;
            });

    @Override
    public List<TriangleMesh> decompose(TriangleMesh model, int mostPieces, DoubleConsumer progress)
            throws InterruptedException {
        if (mostPieces < 1) {
            throw new IllegalArgumentException("A decomposition needs at least one piece.");
        }
        if (ConvexHulls.around(model.vertices()).isEmpty()) {
            return List.of();
        }
        Future<List<TriangleMesh>> run = TURNS.submit(() -> compute(model, mostPieces, progress));
        try {
            return run.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException("V-HACD failed: " + e.getCause(), e);
        } finally {
            run.cancel(false);
        }
    }

    private static List<TriangleMesh> compute(TriangleMesh model, int mostPieces, DoubleConsumer progress) {
        BulletLibrary.load();
        Vhacd4Parameters parameters = new Vhacd4Parameters();
        parameters.setAsync(false);
        parameters.setMaxHulls(Math.min(mostPieces, 1024));
        parameters.setMaxVerticesPerHull(CORNERS_PER_PIECE);
        parameters.setVoxelResolution(
                (int) Math.max(FEWEST_VOXELS, Math.min(MOST_VOXELS, (long) mostPieces * VOXELS_PER_PIECE)));
        // It halves the model this often and merges the parts again, at a cost that grows with the square of their
        // number.
        parameters.setMaxRecursion(mostPieces <= 16 ? 7 : 9);
        VHACDProgressListener listener = (overall, stage, operation, stageName, operationName) ->
                progress.accept(shareOfTime(overall + stage / 10));
        Vhacd4.addProgressListener(listener);
        try {
            return Vhacd4.compute(model.positions(), model.indices(), parameters).stream()
                    .flatMap(hull -> surface(hull).stream())
                    .toList();
        } finally {
            Vhacd4.removeProgressListener(listener);
            Reference.reachabilityFence(parameters);
        }
    }

    /** V-HACD spends about two thirds of its time between what it calls 50% and 60%. */
    private static double shareOfTime(double percent) {
        return Math.min(1, (0.4 * percent + 6 * Math.max(0, Math.min(10, percent - 50))) / 100);
    }

    private static Optional<TriangleMesh> surface(Vhacd4Hull hull) {
        float[] xyz = hull.clonePositions();
        return ConvexHulls.around(IntStream.range(0, xyz.length / 3)
                .mapToObj(i -> new Vector3d(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
                .toList());
    }
}
