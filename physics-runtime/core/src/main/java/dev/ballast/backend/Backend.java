package dev.ballast.backend;

import java.util.Set;

/**
 * A physics engine for one dimension, named in a jar's {@code META-INF/services}. Making one and asking what it is must be cheap,
 * and must load no native code.
 */
public interface Backend {
    BackendManifest manifest();

    /** Returns what the engine can do. The runtime hands it nothing else, and tells the user instead. */
    Set<Capability> capabilities();

    /**
     * Starts an empty world, loading the engine if need be. Many worlds may run at once, each on its own thread. A
     * runtime exception or a {@link LinkageError} means that the engine cannot run here, and its message says why.
     */
    World createWorld(WorldSettings settings);
}
