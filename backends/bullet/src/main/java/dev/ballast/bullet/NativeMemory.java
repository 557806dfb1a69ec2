package dev.ballast.bullet;

import com.jme3.bullet.NativePhysicsObject;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Objects;

/** Frees native objects on demand, which Libbulletjme can do but keeps private. */
final class NativeMemory {
    private static final Map<?, ?> TRACKERS;
    private static final Method FREE;

    static {
        try {
            Field trackers = NativePhysicsObject.class.getDeclaredField("map");
            FREE = Class.forName("com.jme3.bullet.NpoTracker").getDeclaredMethod("freeTrackedObject");
            trackers.setAccessible(true);
            FREE.setAccessible(true);
            TRACKERS = (Map<?, ?>) trackers.get(null);
        } catch (ReflectiveOperationException e) {
            throw mismatch(e);
        }
    }

    private NativeMemory() {}

    /**
     * Frees an object that nothing will use again. The binding would wait for the garbage collector, which sees no reason
     * to run: a world is large in native memory and small on the heap.
     */
    static void free(NativePhysicsObject object) {
        try {
            Reference<?> tracker = (Reference<?>) Objects.requireNonNull(TRACKERS.get(object.nativeId()));
            tracker.clear();
            FREE.invoke(tracker);
        } catch (ReflectiveOperationException e) {
            throw mismatch(e);
        } finally {
            Reference.reachabilityFence(object);
        }
    }

    private static LinkageError mismatch(ReflectiveOperationException cause) {
        return new LinkageError("it needs the version of Libbulletjme that it was built with", cause);
    }
}
