package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A difference between two poses: a shift, and a turn about the pose's own origin as an axis times an angle. */
record Offset(Vector3dc shift, Vector3dc turn) {
    static final Offset NONE = new Offset(new Vector3d(), new Vector3d());

    static Offset between(Pose from, Pose to) {
        return new Offset(
                to.position().sub(from.position(), new Vector3d()),
                Rotations.toVector(from.rotation().conjugate(new Quaterniond()).premul(to.rotation())));
    }

    Pose applyTo(Pose pose) {
        return Pose.of(
                pose.position().add(shift, new Vector3d()),
                Rotations.fromVector(turn).mul(pose.rotation()).normalize());
    }

    Offset times(double factor) {
        return new Offset(shift.mul(factor, new Vector3d()), turn.mul(factor, new Vector3d()));
    }
}
