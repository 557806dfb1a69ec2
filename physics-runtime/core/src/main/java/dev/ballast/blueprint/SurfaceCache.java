package dev.ballast.blueprint;

import dev.ballast.geometry.TriangleMesh;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/** Remembers hulls and scaled meshes while anything uses them, so that equal colliders share one and moving bakes nothing. */
final class SurfaceCache {
    private final Map<Object, WeakReference<TriangleMesh>> surfaces = new HashMap<>();
    private int sweepAt = 64;

    /** Makes a surface. */
    interface Baker {
        TriangleMesh bake() throws Mistake;
    }

    synchronized TriangleMesh get(Object recipe, Baker baker) throws Mistake {
        WeakReference<TriangleMesh> known = surfaces.get(recipe);
        TriangleMesh surface = known == null ? null : known.get();
        if (surface == null) {
            surface = baker.bake();
            surfaces.put(recipe, new WeakReference<>(surface));
        }
        if (surfaces.size() > sweepAt) {
            surfaces.values().removeIf(reference -> reference.refersTo(null));
            sweepAt = 2 * surfaces.size() + 64;
        }
        return surface;
    }
}
