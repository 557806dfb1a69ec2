package dev.ballast.blueprint;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

record PlannedJoint(
        String id,
        JointKind kind,
        Dimension dimension,
        Optional<String> body1,
        String body2,
        Pose frame1,
        Pose frame2,
        Map<JointAxis, Limit> limits,
        Limit distance,
        boolean collideConnected)
        implements JointPlan {
    @Override
    public Limit limit(JointAxis axis) {
        return Objects.requireNonNull(limits.get(axis));
    }

    @Override
    public JointState measure(Pose first, Pose second) {
        Pose relative = first.mul(frame1).inverse().mul(second.mul(frame2));
        Vector3dc offset = relative.position();
        double gap = Vector3d.length(
                limit(JointAxis.LINEAR_X).excess(offset.x()),
                limit(JointAxis.LINEAR_Y).excess(offset.y()),
                limit(JointAxis.LINEAR_Z).excess(offset.z()));
        return switch (kind) {
            case DISTANCE -> new JointState(offset.length(), false, Math.abs(distance.excess(offset.length())), false);
            case PRISMATIC -> new JointState(offset.x(), false, gap, false);
            case FIXED, SPHERICAL, REVOLUTE ->
                new JointState(Rotations.twistAboutX(relative.rotation()), true, gap, false);
        };
    }
}
