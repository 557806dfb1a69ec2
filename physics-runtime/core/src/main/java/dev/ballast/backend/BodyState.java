package dev.ballast.backend;

import dev.ballast.geometry.Pose;
import java.util.Objects;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Where a body is and how it moves, in world space. It is immutable. */
public final class BodyState {
    private static final Vector3dc ZERO = new Vector3d();

    // A frame holds a new state for each body that moved, so this is one object, and makes its vectors when asked.
    private final double x;
    private final double y;
    private final double z;
    private final double turnX;
    private final double turnY;
    private final double turnZ;
    private final double turnW;
    private final double speedX;
    private final double speedY;
    private final double speedZ;
    private final double spinX;
    private final double spinY;
    private final double spinZ;
    private final boolean sleeping;

    private BodyState(
            Vector3dc position, Quaterniondc rotation, Vector3dc linear, Vector3dc angular, boolean sleeping) {
        x = position.x();
        y = position.y();
        z = position.z();
        turnX = rotation.x();
        turnY = rotation.y();
        turnZ = rotation.z();
        turnW = rotation.w();
        speedX = linear.x();
        speedY = linear.y();
        speedZ = linear.z();
        spinX = angular.x();
        spinY = angular.y();
        spinZ = angular.z();
        this.sleeping = sleeping;
    }

    /** Copies the velocities of the centre of mass, in m/s and rad/s. */
    public static BodyState of(Pose pose, Vector3dc linearVelocity, Vector3dc angularVelocity, boolean sleeping) {
        return of(pose.position(), pose.rotation(), linearVelocity, angularVelocity, sleeping);
    }

    /** Copies a position, a rotation of unit length, and two velocities. */
    public static BodyState of(
            Vector3dc position,
            Quaterniondc rotation,
            Vector3dc linearVelocity,
            Vector3dc angularVelocity,
            boolean sleeping) {
        return new BodyState(position, rotation, linearVelocity, angularVelocity, sleeping);
    }

    /** Returns a state that is awake and has no velocity. */
    public static BodyState at(Pose pose) {
        return of(pose, ZERO, ZERO, false);
    }

    /** Returns the pose of the body's origin, which need not be its centre of mass. */
    public Pose pose() {
        return Pose.of(position(), rotation());
    }

    /** Returns the position of the body's origin, in metres. */
    public Vector3dc position() {
        return new Vector3d(x, y, z);
    }

    public Quaterniondc rotation() {
        return new Quaterniond(turnX, turnY, turnZ, turnW);
    }

    /** Returns the velocity of the centre of mass, in m/s. */
    public Vector3dc linearVelocity() {
        return new Vector3d(speedX, speedY, speedZ);
    }

    /** Returns the angular velocity, in rad/s. */
    public Vector3dc angularVelocity() {
        return new Vector3d(spinX, spinY, spinZ);
    }

    public boolean isSleeping() {
        return sleeping;
    }

    public BodyState withPose(Pose newPose) {
        return of(newPose, linearVelocity(), angularVelocity(), sleeping);
    }

    /** Copies the velocities of the centre of mass, in m/s and rad/s. */
    public BodyState withVelocity(Vector3dc linear, Vector3dc angular) {
        return of(position(), rotation(), linear, angular, sleeping);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BodyState that
                && pose().equals(that.pose())
                && linearVelocity().equals(that.linearVelocity())
                && angularVelocity().equals(that.angularVelocity())
                && sleeping == that.sleeping;
    }

    @Override
    public int hashCode() {
        return Objects.hash(pose(), linearVelocity(), angularVelocity(), sleeping);
    }

    @Override
    public String toString() {
        return pose() + " moving " + linearVelocity() + " turning " + angularVelocity() + (sleeping ? " asleep" : "");
    }
}
