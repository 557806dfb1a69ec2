package dev.ballast.backend;

import dev.ballast.geometry.Pose;
import java.util.Objects;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Where a body is and how it moves, in world space. It is immutable. */
public final class BodyState {
    private static final Vector3dc ZERO = new Vector3d();

    private final Pose pose;
    private final Vector3dc linearVelocity;
    private final Vector3dc angularVelocity;
    private final boolean sleeping;

    private BodyState(Pose pose, Vector3dc linearVelocity, Vector3dc angularVelocity, boolean sleeping) {
        this.pose = pose;
        this.linearVelocity = linearVelocity;
        this.angularVelocity = angularVelocity;
        this.sleeping = sleeping;
    }

    public static BodyState of(Pose pose, Vector3dc linearVelocity, Vector3dc angularVelocity, boolean sleeping) {
        return new BodyState(pose, new Vector3d(linearVelocity), new Vector3d(angularVelocity), sleeping);
    }

    /** Returns a state that is awake and has no velocity. */
    public static BodyState at(Pose pose) {
        return new BodyState(pose, ZERO, ZERO, false);
    }

    /** Returns the pose of the body's origin, which need not be its centre of mass. */
    public Pose pose() {
        return pose;
    }

    /** Returns the position of the body's origin, in metres. */
    public Vector3dc position() {
        return pose.position();
    }

    public Quaterniondc rotation() {
        return pose.rotation();
    }

    /** Returns the velocity of the centre of mass, in m/s. */
    public Vector3dc linearVelocity() {
        return linearVelocity;
    }

    /** Returns the angular velocity, in rad/s. */
    public Vector3dc angularVelocity() {
        return angularVelocity;
    }

    public boolean isSleeping() {
        return sleeping;
    }

    public BodyState withPose(Pose newPose) {
        return new BodyState(newPose, linearVelocity, angularVelocity, sleeping);
    }

    public BodyState withVelocity(Vector3dc linear, Vector3dc angular) {
        return of(pose, linear, angular, sleeping);
    }

    public BodyState awake() {
        return sleeping ? new BodyState(pose, linearVelocity, angularVelocity, false) : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BodyState that
                && pose.equals(that.pose)
                && linearVelocity.equals(that.linearVelocity)
                && angularVelocity.equals(that.angularVelocity)
                && sleeping == that.sleeping;
    }

    @Override
    public int hashCode() {
        return Objects.hash(pose, linearVelocity, angularVelocity, sleeping);
    }

    @Override
    public String toString() {
        return pose + " moving " + linearVelocity + " turning " + angularVelocity + (sleeping ? " asleep" : "");
    }
}
