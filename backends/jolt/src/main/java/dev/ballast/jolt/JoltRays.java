package dev.ballast.jolt;

import com.github.stephengold.joltjni.AllHitCastRayCollector;
import com.github.stephengold.joltjni.ClosestHitCastRayCollector;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RayCastResult;
import dev.ballast.backend.World;
import java.util.Comparator;
import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Casts rays. The binding cannot filter in Java, so all hits are collected when the nearest one is not accepted. */
final class JoltRays {
    /** Jolt counts in fractions of a ray, and loses accuracy on a very long one. So short ones are tried first. */
    private static final double[] REACHES = {1e2, 1e4, 1e6, 1e10};

    /** Jolt takes a ray that starts on a solid's surface for one inside it, so each starts about this much earlier. */
    private static final double RUN_UP = 1e-5;

    private final NarrowPhase query;
    private final JoltBodies bodies;

    private record Found(JoltBody body, int subShape, float fraction) {
        int collider() {
            return body.colliderAt(subShape);
        }
    }

    JoltRays(NarrowPhase query, JoltBodies bodies) {
        this.query = query;
        this.bodies = bodies;
    }

    void cast(Vector3dc origin, Vector3dc direction, double maxDistance, IntPredicate accepts, World.RaySink sink) {
        double runUp = RUN_UP + 2 * Math.ulp((float) origin.get(origin.maxComponent()));
        Vector3d start = origin.fma(-runUp, direction, new Vector3d());
        for (double reach : REACHES) {
            double length = Math.min(reach, maxDistance);
            try (RRayCast ray = new RRayCast(
                    JoltMath.location(start), JoltMath.vector(direction.mul(runUp + length, new Vector3d())))) {
                Found hit = nearest(ray, accepts);
                if (hit != null) {
                    Vector3d normal = JoltMath.toVector(hit.body()
                            .body()
                            .getWorldSpaceSurfaceNormal(hit.subShape(), ray.getPointOnRay(hit.fraction())));
                    if (!normal.normalize().isFinite()) {
                        direction.negate(normal);
                    }
                    sink.hit(
                            hit.collider(),
                            Math.max(0, hit.fraction() * (runUp + length) - runUp),
                            normal.dot(direction) > 0 ? normal.negate() : normal);
                    return;
                }
            }
            if (length == maxDistance) {
                return;
            }
        }
    }

    private @Nullable Found nearest(RRayCast ray, IntPredicate accepts) {
        try (ClosestHitCastRayCollector closest = new ClosestHitCastRayCollector()) {
            query.castRay(ray, closest);
            if (!closest.hadHit()) {
                return null;
            }
            Found hit = found(closest.getHit());
            if (accepts.test(hit.collider())) {
                return hit;
            }
        }
        try (AllHitCastRayCollector all = new AllHitCastRayCollector()) {
            query.castRay(ray, all);
            return all.getHits().stream()
                    .map(this::found)
                    .sorted(Comparator.comparingDouble(Found::fraction).thenComparingInt(Found::collider))
                    .filter(hit -> accepts.test(hit.collider()))
                    .findFirst()
                    .orElse(null);
        }
    }

    private Found found(RayCastResult result) {
        return new Found(bodies.withEngineId(result.getBodyId()), result.getSubShapeId2(), result.getFraction());
    }
}
