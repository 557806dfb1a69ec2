package dev.ballast.blueprint;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Quaterniondc;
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
        Map<JointAxis, JointAxes.Setup> axes,
        Limit distance,
        double breakForce,
        double breakTorque,
        boolean collideConnected)
        implements JointPlan {
    /** The joint's own axis comes first, sliding before turning. */
    private static final List<JointAxis> BY_PROMINENCE = List.of(
            JointAxis.LINEAR_X,
            JointAxis.ANGULAR_X,
            JointAxis.LINEAR_Y,
            JointAxis.LINEAR_Z,
            JointAxis.ANGULAR_Y,
            JointAxis.ANGULAR_Z);

    @Override
    public boolean isReversed(JointAxis axis) {
        return setup(axis).reversed();
    }

    @Override
    public Limit limit(JointAxis axis) {
        return setup(axis).limit();
    }

    @Override
    public Motor motor(JointAxis axis) {
        return setup(axis).motor();
    }

    @Override
    public double friction(JointAxis axis) {
        return setup(axis).friction();
    }

    @Override
    public double compliance(JointAxis axis) {
        return setup(axis).compliance();
    }

    @Override
    public Pose relativePose(Pose first, Pose second) {
        Pose relative = first.mul(frame1).inverse().mul(second.mul(frame2));
        return dimension == Dimension.TWO_D
                ? Pose.of(relative.position().mul(1, 1, 0, new Vector3d()), relative.rotation())
                : relative;
    }

    @Override
    public Pose nearestAllowed(Pose relative) {
        return JointRange.nearest(this, relative);
    }

    @Override
    public JointState measure(Pose first, Pose second) {
        Pose relative = relativePose(first, second);
        Vector3dc offset = relative.position();
        double gap = Vector3d.length(
                limit(JointAxis.LINEAR_X).excess(offset.x()),
                limit(JointAxis.LINEAR_Y).excess(offset.y()),
                limit(JointAxis.LINEAR_Z).excess(offset.z()));
        if (kind == JointKind.DISTANCE) {
            return new JointState(
                    offset.length(), JointAxis.LINEAR_X, Math.abs(distance.excess(offset.length())), false);
        }
        JointAxis axis = reportedAxis();
        double sign = isReversed(axis) ? -1 : 1;
        Quaterniondc turn = relative.rotation();
        double position = axis.isAngular()
                ? Rotations.wrap(sign
                        * 2
                        * Math.atan2(new Vector3d(turn.x(), turn.y(), turn.z()).get(axis.component()), turn.w()))
                : sign * offset.get(axis.component());
        return new JointState(position + 0.0, axis, gap, false);
    }

    private JointAxis reportedAxis() {
        JointAxis turn = dimension == Dimension.TWO_D ? JointAxis.ANGULAR_Z : JointAxis.ANGULAR_X;
        return switch (kind) {
            case PRISMATIC -> JointAxis.LINEAR_X;
            case SIX_DOF ->
                BY_PROMINENCE.stream()
                        .filter(axis -> !limit(axis).isLocked())
                        .findFirst()
                        .orElse(turn);
            default -> turn;
        };
    }

    private JointAxes.Setup setup(JointAxis axis) {
        return Objects.requireNonNull(axes.get(axis));
    }
}
