package dev.ballast.contract.engine;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Pose;
import java.util.Map;

/** A joint to hand to an engine. An axis with no limit of its own is locked, or on a distance joint free. */
record TestJoint(
        JointKind kind,
        int body1,
        int body2,
        Pose frame1,
        Pose frame2,
        Map<JointAxis, Limit> limits,
        Limit distance,
        boolean collideConnected)
        implements JointDefinition {
    static TestJoint of(JointKind kind, int body1, int body2, Pose frame1, Pose frame2, Map<JointAxis, Limit> limits) {
        return new TestJoint(kind, body1, body2, frame1, frame2, limits, Limit.FREE, false);
    }

    static TestJoint distance(int body1, int body2, Pose frame1, Pose frame2, Limit distance) {
        return new TestJoint(JointKind.DISTANCE, body1, body2, frame1, frame2, Map.of(), distance, false);
    }

    @Override
    public Limit limit(JointAxis axis) {
        return limits.getOrDefault(axis, kind == JointKind.DISTANCE ? Limit.FREE : Limit.LOCKED);
    }

    @Override
    public boolean isDriven(JointAxis axis) {
        return false;
    }

    @Override
    public boolean isBreakable() {
        return false;
    }
}
