package dev.ballast.blueprint;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/** Remembers baked meshes and polygons while anything uses them, so that equal colliders share one and moving bakes nothing. */
final class ShapeCache {
    private final Map<Object, WeakReference<Object>> baked = new HashMap<>();
    private int sweepAt = 64;

    /** Makes what the cache lacks. */
    interface Baker<T> {
        T bake() throws Mistake;
    }

    synchronized <T> T get(Object recipe, Class<T> type, Baker<T> baker) throws Mistake {
        WeakReference<Object> known = baked.get(recipe);
        T result = known == null ? null : type.cast(known.get());
        if (result == null) {
            result = baker.bake();
            baked.put(recipe, new WeakReference<>(result));
        }
        if (baked.size() > sweepAt) {
            sweep();
        }
        return result;
    }

    /** A recipe holds its model, which could not leave memory otherwise. */
    synchronized void sweep() {
        baked.values().removeIf(reference -> reference.refersTo(null));
        sweepAt = 2 * baked.size() + 64;
    }
}
