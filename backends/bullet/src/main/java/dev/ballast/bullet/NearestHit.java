package dev.ballast.bullet;

import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.World;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Tries a ray on bodies, and keeps the nearest hit. */
final class NearestHit {
    private final Path ray;
    private final IntPredicate accepts;
    private final CastingSpace casting;
    private @Nullable Impact nearest;
    private int hitCollider;

    NearestHit(Path ray, IntPredicate accepts, CastingSpace casting) {
        this.ray = ray;
        this.accepts = accepts;
        this.casting = casting;
    }

    void tryOn(BulletBody body) {
        for (ColliderDefinition collider : body.definition().colliders()) {
            if (!accepts.test(collider.id())) {
                continue;
            }
            Pose pose = body.poseOf(collider);
            Impact impact = collider.shape() instanceof Shape.Mesh mesh
                    ? casting.castRay(ray.within(pose), mesh)
                    : SolidRays.cast(ray.within(pose), collider.shape());
            if (impact != null && beats(impact, collider)) {
                nearest = new Impact(impact.distance(), pose.rotate(impact.normal()));
                hitCollider = collider.id();
            }
        }
    }

    /** A tie goes by id, so that the answer does not depend on the order of the search. */
    private boolean beats(Impact impact, ColliderDefinition collider) {
        return nearest == null
                || impact.distance() < nearest.distance()
                || (impact.distance() == nearest.distance() && collider.id() < hitCollider);
    }

    void report(World.RaySink sink) {
        if (nearest != null) {
            sink.hit(hitCollider, nearest.distance(), nearest.normal());
        }
    }
}
