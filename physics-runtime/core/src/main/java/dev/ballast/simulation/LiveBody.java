package dev.ballast.simulation;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A body in a running simulation. Its state here is the truth, and outlives any engine's copy. */
final class LiveBody {
    private static final double FASTEST = 1e5;

    final String id;
    final int slot;
    final Vector3d position = new Vector3d();
    final Quaterniond rotation = new Quaterniond();
    final Vector3d linearVelocity = new Vector3d();
    final Vector3d angularVelocity = new Vector3d();
    /** Where a continuous body was before the last step in which it was active. */
    final Vector3d earlierPosition = new Vector3d();
    /** The sums of this step's commands, about the centre of mass. */
    final Vector3d force = new Vector3d();

    final Vector3d torque = new Vector3d();
    final List<LiveJoint> joints = new ArrayList<>(0);
    BodyPlan plan;
    // Copied from the plan, because every step asks, and fetching the plan would miss the cache for each body.
    Dimension dimension;
    boolean continuous;
    private BodyType type;

    List<LiveCollider> colliders = List.of();

    boolean sleeping;
    /** Set once the body has gone non-finite, until it is edited. */
    boolean disabled;
    /** The last step in which its pairs had to be reported, so that a missing one has ended. */
    long activeInStep;
    /** Whether the next frame needs its state anew. */
    boolean changed;
    /** Whether the runtime's own search tree needs its place anew. */
    boolean displaced;

    LiveBody(int slot, BodyPlan plan) {
        this.id = plan.id();
        this.slot = slot;
        follow(plan);
    }

    void follow(BodyPlan newPlan) {
        plan = newPlan;
        dimension = plan.dimension();
        continuous = plan.isContinuous();
        type = plan.type();
    }

    BodyState state() {
        return BodyState.of(pose(), linearVelocity, angularVelocity, sleeping);
    }

    Pose pose() {
        return Pose.of(position, rotation);
    }

    void set(BodyState state) {
        position.set(state.position());
        earlierPosition.set(position);
        rotation.set(state.rotation());
        linearVelocity.set(state.linearVelocity());
        angularVelocity.set(state.angularVelocity());
    }

    BodyType type() {
        return type;
    }

    MassProperties mass() {
        return plan.mass();
    }

    boolean isDynamic() {
        return type == BodyType.DYNAMIC;
    }

    /** Tells whether it is dynamic and awake, or kinematic and has a velocity. */
    boolean isMoving() {
        return isDynamic() ? !sleeping : linearVelocity.lengthSquared() + angularVelocity.lengthSquared() > 0;
    }

    Vector3d centerOfMass() {
        return rotation.transform(mass().frame().position(), new Vector3d()).add(position);
    }

    Vector3d velocityAt(Vector3dc point) {
        return angularVelocity
                .cross(centerOfMass().negate().add(point), new Vector3d())
                .add(linearVelocity);
    }

    /** Returns the moment of inertia about a line. */
    double momentAbout(Vector3dc point, Vector3dc direction) {
        Vector3d local = principalAxes().transformInverse(direction, new Vector3d());
        return local.mul(local).dot(mass().inertia())
                + mass().mass() * centerOfMass().sub(point).cross(direction).lengthSquared();
    }

    void accelerate(double seconds) {
        kick(force.mul(seconds, new Vector3d()), torque.mul(seconds, new Vector3d()));
    }

    /** Applies a linear and an angular impulse. */
    void kick(Vector3dc impulse, Vector3dc angularImpulse) {
        Quaterniond axes = principalAxes();
        linearVelocity.fma(1 / mass().mass(), impulse);
        angularVelocity.add(
                axes.transform(axes.transformInverse(plan.lockedRotation().clear(new Vector3d(angularImpulse)))
                        .div(mass().inertia())));
        restrictVelocity();
    }

    /** Holds the velocities to what the locks allow and an engine can count with. */
    void restrictVelocity() {
        plan.restrict(linearVelocity, angularVelocity);
        for (Vector3d velocity : List.of(linearVelocity, angularVelocity)) {
            if (velocity.length() > FASTEST) {
                velocity.normalize(FASTEST);
            }
        }
    }

    private Quaterniond principalAxes() {
        return rotation.mul(mass().frame().rotation(), new Quaterniond());
    }
}
