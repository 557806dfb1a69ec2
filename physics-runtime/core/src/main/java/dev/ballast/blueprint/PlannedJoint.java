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
        Map<JointAxis, JointAxes.Setup> axes,
        Limit distance,
        double breakForce,
        double breakTorque,
        boolean collideConnected)
        implements JointPlan {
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
    public JointState measure(Pose first, Pose second) {
        Pose relative = relativePose(first, second);
        Vector3dc offset = relative.position();
        double gap = Vector3d.length(
                limit(JointAxis.LINEAR_X).excess(offset.x()),
                limit(JointAxis.LINEAR_Y).excess(offset.y()),
                limit(JointAxis.LINEAR_Z).excess(offset.z()));
        if (kind == JointKind.DISTANCE) {
            return new JointState(offset.length(), false, Math.abs(distance.excess(offset.length())), false);
        }
        if (kind == JointKind.PRISMATIC
                || (kind == JointKind.SIX_DOF && !limit(JointAxis.LINEAR_X).isLocked())) {
            return new JointState(offset.x(), false, gap, false);
        }
        return new JointState(
                dimension == Dimension.TWO_D
                        ? Rotations.twistAboutZ(relative.rotation())
                        : Rotations.twistAboutX(relative.rotation()),
                true,
                gap,
                false);
    }

    private JointAxes.Setup setup(JointAxis axis) {
        return Objects.requireNonNull(axes.get(axis));
    }
}
