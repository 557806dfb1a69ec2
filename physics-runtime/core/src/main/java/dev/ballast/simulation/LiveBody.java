package dev.ballast.simulation;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Property;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A body in a running simulation. Its state here is the truth, and outlives any engine's copy. */
final class LiveBody {
    private static final double FASTEST = 1e5;

    /** An engine that splits a solve damps less of what it gains, so a larger allowance could overshoot by far. */
    private static final double MOST_DAMPING_ALLOWED_FOR = 2;

    final String id;
    final int slot;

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
    private boolean held;

    List<LiveCollider> colliders = List.of();

    boolean sleeping;

    /** The Z of its origin, which in 2D no engine knows. */
    double depth;

    private BodyState state = BodyState.at(Pose.IDENTITY);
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
        continuous = plan.isContinuous() && !held;
        type = held && plan.type() == BodyType.DYNAMIC ? BodyType.KINEMATIC : plan.type();
    }

    /** Tells whether a command made it kinematic in the last step. */
    boolean isHeld() {
        return held;
    }

    void setHeld(boolean isHeld) {
        held = isHeld;
        follow(plan);
    }

    BodyState state() {
        if (state.isSleeping() != sleeping) {
            state = BodyState.of(position(), rotation(), linearVelocity(), angularVelocity(), sleeping);
        }
        return state;
    }

    Pose pose() {
        return state.pose();
    }

    Vector3dc position() {
        return state.position();
    }

    Quaterniondc rotation() {
        return state.rotation();
    }

    Vector3dc linearVelocity() {
        return state.linearVelocity();
    }

    Vector3dc angularVelocity() {
        return state.angularVelocity();
    }

    /** Puts it at a pose that it did not travel to, with velocities. Whether it sleeps stays as it is. */
    void set(BodyState newState) {
        state = newState;
        depth = position().z();
        earlierPosition.set(position());
    }

    /** Takes the state that a solve has brought it to. Whether it sleeps stays as it is. */
    void advanceTo(BodyState solved) {
        state = solved;
    }

    void setVelocity(Vector3dc linear, Vector3dc angular) {
        state = state.withVelocity(linear, angular);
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
        return isDynamic()
                ? !sleeping
                : linearVelocity().lengthSquared() + angularVelocity().lengthSquared() > 0;
    }

    Vector3d centerOfMass() {
        return rotation().transform(mass().frame().position(), new Vector3d()).add(position());
    }

    Vector3d velocityAt(Vector3dc point) {
        return angularVelocity()
                .cross(centerOfMass().negate().add(point), new Vector3d())
                .add(linearVelocity());
    }

    /** Returns the moment of inertia about a line. */
    double momentAbout(Vector3dc point, Vector3dc direction) {
        Vector3d local = principalAxes().transformInverse(direction, new Vector3d());
        return local.mul(local).dot(mass().inertia())
                + mass().mass() * centerOfMass().sub(point).cross(direction).lengthSquared();
    }

    void accelerate(double seconds) {
        kick(
                force.mul(seconds * allowanceFor(RigidBody.LINEAR_DAMPING, seconds), new Vector3d()),
                torque.mul(seconds * allowanceFor(RigidBody.ANGULAR_DAMPING, seconds), new Vector3d()));
    }

    /**
     * Engines damp the speed that a solve adds as if it had been there from the start. Returns the factor on an
     * acceleration that makes up for this, so that the body tends to a / d at any length of step.
     */
    double allowanceFor(Property<Double> damping, double seconds) {
        double exponent = Math.min(plan.settings().get(damping) * seconds, MOST_DAMPING_ALLOWED_FOR);
        return exponent == 0 ? 1 : Math.expm1(exponent) / exponent;
    }

    /** Applies a linear and an angular impulse. */
    void kick(Vector3dc impulse, Vector3dc angularImpulse) {
        Quaterniond axes = principalAxes();
        Vector3d turning = axes.transformInverse(plan.lockedRotation().clear(new Vector3d(angularImpulse)))
                .div(mass().inertia());
        setVelocity(
                new Vector3d(linearVelocity()).fma(1 / mass().mass(), impulse),
                axes.transform(turning).add(angularVelocity()));
        restrictVelocity();
    }

    /** Holds the velocities to what the locks allow and an engine can count with. */
    void restrictVelocity() {
        Vector3d linear = new Vector3d(linearVelocity());
        Vector3d angular = new Vector3d(angularVelocity());
        plan.restrict(linear, angular);
        for (Vector3d velocity : List.of(linear, angular)) {
            if (velocity.length() > FASTEST) {
                velocity.normalize(FASTEST);
            }
        }
        setVelocity(linear, angular);
    }

    private Quaterniond principalAxes() {
        return rotation().mul(mass().frame().rotation(), new Quaterniond());
    }
}
