package dev.ballast.simulation;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A joint as a backend gets it. Engines want zero to lie within each limit, and measure angles up to half a turn, so the
 * first frame is moved to the middle of the limits.
 */
final class CentredJoint implements JointDefinition {
    private final LiveJoint joint;
    private final boolean limited;

    /** Without {@code limited}, the axes that have a range are free instead, and a distance joint keeps its greatest. */
    CentredJoint(LiveJoint joint, boolean limited) {
        this.joint = joint;
        this.limited = limited;
    }

    @Override
    public JointKind kind() {
        return joint.plan.kind();
    }

    @Override
    public int body1() {
        return joint.first == null ? WORLD : joint.first.slot;
    }

    @Override
    public int body2() {
        return joint.second.slot;
    }

    @Override
    public Pose frame1() {
        Vector3d shift =
                new Vector3d(middle(JointAxis.LINEAR_X), middle(JointAxis.LINEAR_Y), middle(JointAxis.LINEAR_Z));
        return joint.plan.frame1().mul(Pose.of(shift, swings() ? new Quaterniond() : twist(1)));
    }

    @Override
    public Pose frame2() {
        return joint.plan.frame2().mul(Pose.of(new Vector3d(), swings() ? twist(-1) : new Quaterniond()));
    }

    @Override
    public Limit limit(JointAxis axis) {
        Limit limit = joint.plan.limit(axis);
        return limit.isFree() || !(limited || limit.isLocked())
                ? Limit.FREE
                : Limit.within((limit.max() - limit.min()) / 2);
    }

    @Override
    public Limit distance() {
        Limit distance = joint.plan.distance();
        return limited || distance.isFree() ? distance : new Limit(distance.max(), distance.max());
    }

    @Override
    public boolean collideConnected() {
        return joint.plan.collideConnected();
    }

    /** Turning the first frame would turn an oval cone with it, so a joint that swings turns the second one back. */
    private boolean swings() {
        return !joint.plan.limit(JointAxis.ANGULAR_Y).isLocked()
                || !joint.plan.limit(JointAxis.ANGULAR_Z).isLocked();
    }

    private Quaterniond twist(int sign) {
        return Rotations.about(1, 0, 0, sign * middle(JointAxis.ANGULAR_X));
    }

    private double middle(JointAxis axis) {
        Limit limit = joint.plan.limit(axis);
        return limit.isFree() ? 0 : (limit.min() + limit.max()) / 2;
    }
}
