package dev.ballast.simulation;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.Capability;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.Material;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.internal.BackendFit;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.List;

/** A body as a backend gets it: without the settings that the backend cannot honour. */
final class SolvedBody implements BodyDefinition {
    private final BodyPlan plan;
    private final BackendFit fit;
    private final List<ColliderDefinition> colliders;

    // Backends ask for these in every step, and looking each up in the plan would miss the cache.
    private final BodyType type;
    private final double gravityScale;
    private final double linearDamping;
    private final double angularDamping;
    private final Axes lockedRotation;
    private final boolean ccd;

    private record SolvedCollider(int id, Shape shape, Pose pose, Material material, int layers, int collidesWith)
            implements ColliderDefinition {}

    SolvedBody(LiveBody body, BackendFit fit, List<LiveCollider> solved, double seconds) {
        this.plan = body.plan;
        this.fit = fit;
        type = body.type();
        gravityScale =
                plan.settings().get(RigidBody.GRAVITY_SCALE) * body.allowanceFor(RigidBody.LINEAR_DAMPING, seconds);
        linearDamping = plan.settings().get(RigidBody.LINEAR_DAMPING);
        angularDamping = plan.settings().get(RigidBody.ANGULAR_DAMPING);
        lockedRotation = isLockable() ? plan.lockedRotation() : Axes.NONE;
        ccd = fit.can(Capability.CCD) && body.continuous;
        boolean layered = fit.can(Capability.LAYERS);
        colliders = solved.stream()
                .<ColliderDefinition>map(collider -> new SolvedCollider(
                        collider.slot,
                        collider.plan.shape(),
                        collider.plan.pose(),
                        collider.plan.material(),
                        layered ? collider.plan.layers() : 1,
                        layered ? collider.plan.collidesWith() : -1))
                .toList();
    }

    @Override
    public BodyType type() {
        return type;
    }

    @Override
    public List<ColliderDefinition> colliders() {
        return colliders;
    }

    @Override
    public MassProperties mass() {
        return plan.mass();
    }

    @Override
    public double gravityScale() {
        return gravityScale;
    }

    @Override
    public double linearDamping() {
        return linearDamping;
    }

    @Override
    public double angularDamping() {
        return angularDamping;
    }

    @Override
    public boolean canSleep() {
        return plan.settings().get(RigidBody.CAN_SLEEP);
    }

    @Override
    public Axes lockedPosition() {
        return isLockable() ? plan.lockedPosition() : Axes.NONE;
    }

    @Override
    public Axes lockedRotation() {
        return lockedRotation;
    }

    @Override
    public boolean ccd() {
        return ccd;
    }

    private boolean isLockable() {
        return type == BodyType.DYNAMIC && fit.can(Capability.AXIS_LOCKS);
    }
}
