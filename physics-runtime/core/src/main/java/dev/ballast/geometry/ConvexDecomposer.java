package dev.ballast.geometry;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.DoubleConsumer;

/** Splits a model into convex pieces, which keep its hollows and can be on a dynamic body. It is found by {@link ServiceLoader}. */
public interface ConvexDecomposer {
    /** Returns the first one on the class path. The Bullet backend has one. */
    static Optional<ConvexDecomposer> installed() {
        return ServiceLoader.load(ConvexDecomposer.class).findFirst();
    }

    /**
     * Returns closed convex surfaces that together stand in for a model, in its space. This may take many seconds.
     *
     * @param mostPieces at least 1
     * @param progress is told, on any thread, how much is done, from 0 to 1
     * @throws InterruptedException as soon as the calling thread is interrupted
     */
    List<TriangleMesh> decompose(TriangleMesh model, int mostPieces, DoubleConsumer progress)
            throws InterruptedException;
}
