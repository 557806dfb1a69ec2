package dev.ballast.particle.internal;

import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Ray;
import java.util.Optional;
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

    static Optional<Ray> rayBetween(Vector3dc from, Vector3dc to) {
        double length = from.distance(to);
        return length > 1e-9 ? Optional.of(Ray.of(from, to.sub(from, new Vector3d()), length)) : Optional.empty();
    }

    /** Returns it ending at a place beside a hit on a surface that has some velocity, and leaving again. */
    Flight bounced(Hit hit, Vector3dc place, Vector3dc surface, double restitution, double friction) {
        Vector3d relative = velocity.sub(surface, new Vector3d());
        double impact = Math.max(0, -relative.dot(hit.normal()));
        Vector3d along = relative.fma(-relative.dot(hit.normal()), hit.normal(), new Vector3d());
        double lost = Math.min(1, friction * (1 + restitution) * impact / Math.max(1e-9, along.length()));
        Vector3d leaving = relative.fma(-lost, along)
                .fma((1 + restitution) * impact, hit.normal())
                .add(surface);
        return new Flight(from, place, leaving, age, null);
    }

    Flight stuck(Hit hit, Vector3dc place, Pose hostPose) {
        return new Flight(from, place, hostPose.transformInverse(place), age, hit.entity());
    }
}
