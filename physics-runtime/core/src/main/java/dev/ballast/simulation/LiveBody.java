package dev.ballast.simulation;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A body in a running simulation. Its state here is the truth, and outlives any engine's copy. */
final class LiveBody implements BodyDefinition {
    final String id;
    final int slot;
    final Vector3d position = new Vector3d();
    final Quaterniond rotation = new Quaterniond();
    final Vector3d linearVelocity = new Vector3d();
    final Vector3d angularVelocity = new Vector3d();
    final List<LiveJoint> joints = new ArrayList<>(0);
    BodyPlan plan;
    List<LiveCollider> allColliders = List.of();
    /** Those of the colliders that the engine has. */
    List<ColliderDefinition> solved = List.of();

    boolean sleeping;
    boolean inEngine;
    /** Set once the body has gone non-finite, until it is edited. */
    boolean disabled;
    /** The last step in which its pairs had to be reported, so that a missing one has ended. */
    long activeInStep;
    /** Whether the next frame needs its state anew. */
    boolean changed;

    LiveBody(int slot, BodyPlan plan) {
        this.id = plan.id();
        this.slot = slot;
        this.plan = plan;
    }

    BodyState state() {
        return BodyState.of(pose(), linearVelocity, angularVelocity, sleeping);
    }

    Pose pose() {
        return Pose.of(position, rotation);
    }

    void set(Vector3dc newPosition, Quaterniondc newRotation, Vector3dc linear, Vector3dc angular) {
        position.set(newPosition);
        rotation.set(newRotation);
        linearVelocity.set(linear);
        angularVelocity.set(angular);
    }

    boolean isDynamic() {
        return plan.type() == BodyType.DYNAMIC;
    }

    boolean hasVelocity() {
        return linearVelocity.lengthSquared() + angularVelocity.lengthSquared() > 0;
    }

    @Override
    public BodyType type() {
        return plan.type();
    }

    @Override
    public List<ColliderDefinition> colliders() {
        return solved;
    }

    @Override
    public MassProperties mass() {
        return plan.mass();
    }

    @Override
    public double gravityScale() {
        return plan.settings().get(RigidBody.GRAVITY_SCALE);
    }

    @Override
    public double linearDamping() {
        return plan.settings().get(RigidBody.LINEAR_DAMPING);
    }

    @Override
    public double angularDamping() {
        return plan.settings().get(RigidBody.ANGULAR_DAMPING);
    }

    @Override
    public boolean canSleep() {
        return plan.settings().get(RigidBody.CAN_SLEEP);
    }
}
