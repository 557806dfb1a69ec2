package dev.ballast.particle.internal;

import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Ray;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One particle's way through a step, if nothing stops it.
 *
 * @param velocity at the end
 * @param age at the end
 * @param host the collider that it is stuck to, in whose space {@code velocity} is then its place
 */
record Flight(
        Vector3dc from,
        Vector3dc to,
        Vector3dc velocity,
        double age,
        @Nullable String host) {
    /** How far off a surface a particle stays, so that its next ray starts outside. */
    private static final double CLEARANCE = 0.002;

    /** Follows gravity and drag exactly, for some seconds. */
    static Flight of(Vector3dc from, Vector3dc velocity, double age, double seconds, Vector3dc gravity, double drag) {
        boolean thin = drag * seconds < 1e-6;
        double coasting = thin ? seconds : -Math.expm1(-drag * seconds) / drag;
        double falling = thin ? seconds * seconds / 2 : (seconds - coasting) / drag;
        return new Flight(
                from,
                from.fma(coasting, velocity, new Vector3d()).fma(falling, gravity),
                velocity.mul(1 - drag * coasting, new Vector3d()).fma(coasting, gravity),
                age + seconds,
                null);
    }

    boolean needsRay() {
        return host == null && from.distanceSquared(to) > 1e-18;
    }

    Ray ray() {
        return Ray.of(from, to.sub(from, new Vector3d()), from.distance(to));
    }

    /** Returns it ending at a hit on a surface that has some velocity, and leaving again. */
    Flight bounced(Hit hit, Vector3dc surface, double restitution, double friction) {
        Vector3d relative = velocity.sub(surface, new Vector3d());
        double impact = Math.max(0, -relative.dot(hit.normal()));
        Vector3d along = relative.fma(-relative.dot(hit.normal()), hit.normal(), new Vector3d());
        double lost = Math.min(1, friction * (1 + restitution) * impact / Math.max(1e-9, along.length()));
        Vector3d leaving = relative.fma(-lost, along)
                .fma((1 + restitution) * impact, hit.normal())
                .add(surface);
        return new Flight(from, offSurface(hit), leaving, age, null);
    }

    Flight stuck(Hit hit, Pose hostPose) {
        Vector3dc place = offSurface(hit);
        return new Flight(from, place, hostPose.transformInverse(place), age, hit.entity());
    }

    private static Vector3dc offSurface(Hit hit) {
        return hit.point().fma(CLEARANCE, hit.normal(), new Vector3d());
    }
}
