package dev.ballast.simulation;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.Optional;
import org.joml.Vector3d;

/**
 * How far a joint gives way to bodies that were held where it does not allow. It is taken up gently, where an engine would snap
 * the joint shut and fling them.
 *
 * @param whole leads from the second frame to where that frame would be if the joint allowed the bodies' poses
 */
record Slack(Pose whole, double secondsLeft) {
    private static final double SECONDS = 0.25;
    private static final double NEGLIGIBLE = 1e-3;

    static Optional<Slack> of(LiveJoint joint) {
        Pose actual =
                joint.plan.relativePose(joint.first == null ? Pose.IDENTITY : joint.first.pose(), joint.second.pose());
        Pose whole = actual.inverse().mul(joint.plan.nearestAllowed(actual));
        return whole.isCloseTo(Pose.IDENTITY, NEGLIGIBLE) ? Optional.empty() : Optional.of(new Slack(whole, SECONDS));
    }

    Optional<Slack> after(double seconds) {
        return secondsLeft > seconds ? Optional.of(new Slack(whole, secondsLeft - seconds)) : Optional.empty();
    }

    Pose now() {
        double left = secondsLeft / SECONDS;
        double share = left * left * (3 - 2 * left);
        return Pose.of(
                whole.position().mul(share, new Vector3d()),
                Rotations.fromVector(Rotations.toVector(whole.rotation()).mul(share)));
    }
}
