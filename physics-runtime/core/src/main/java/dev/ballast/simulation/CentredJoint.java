package dev.ballast.simulation;

import dev.ballast.backend.Capability;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.internal.BackendFit;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.List;
import java.util.Set;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/**
 * A joint as a backend gets it. Engines want zero to lie within each limit, and can turn freely only about X, so the
 * frames are moved to the middle of the limits, and a joint that only turns about Y or Z has its axes renamed.
 */
final class CentredJoint implements JointDefinition {
    private static final List<JointAxis> AXES = List.of(JointAxis.values());
    private static final Limit ANY_DISTANCE = new Limit(0, 2e7);

    private final LiveJoint joint;
    private final JointPlan plan;
    private final BackendFit fit;
    private final Set<JointAxis> commanded;
    private final Pose frame1;
    private final Pose frame2;
    /** The joint's only moving angular axis, or X where it has several or none. */
    private final JointAxis turn;
    /** How many places the backend's X, Y and Z are shifted along the plan's. */
    private final int shift;

    CentredJoint(LiveJoint joint, BackendFit fit) {
        this.joint = joint;
        this.plan = joint.plan;
        this.fit = fit;
        boolean flat = plan.dimension() == Dimension.TWO_D;
        turn = flat ? JointAxis.ANGULAR_Z : JointDrives.onlyTurn(plan).orElse(JointAxis.ANGULAR_X);
        shift = flat ? 0 : turn.component();
        commanded = joint.commanded.keySet();
        frame1 = centredFrame1();
        frame2 = centredFrame2(
                joint.slack.map(slack -> plan.frame2().mul(slack.now())).orElse(plan.frame2()));
    }

    /** Returns the plan's axis that the backend knows by this name. */
    JointAxis authored(JointAxis axis) {
        return AXES.get((axis.isAngular() ? 3 : 0) + (axis.component() + shift) % 3);
    }

    @Override
    public JointKind kind() {
        return plan.kind() == JointKind.SPHERICAL && plan.dimension() == Dimension.TWO_D
                ? JointKind.REVOLUTE
                : plan.kind();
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
        return frame1;
    }

    @Override
    public Pose frame2() {
        return frame2;
    }

    /** The first frame takes the shift, and the middle of a swing. Its own turn would tilt the linear axes otherwise. */
    private Pose centredFrame1() {
        Vector3d middle =
                new Vector3d(middle(JointAxis.LINEAR_X), middle(JointAxis.LINEAR_Y), middle(JointAxis.LINEAR_Z));
        return plan.frame1().mul(Pose.of(middle, (slides() ? new Quaterniond() : swingMiddle()).mul(renaming())));
    }

    /** The second frame takes the middle of the twist, which in the first would turn an oval cone with it. */
    private Pose centredFrame2(Pose uncentred) {
        Quaterniond twistBack = Rotations.fromVector(new Vector3d().setComponent(turn.component(), -middle(turn)));
        return uncentred.mul(Pose.of(
                new Vector3d(),
                twistBack
                        .mul(slides() ? swingMiddle().conjugate() : new Quaterniond())
                        .mul(renaming())));
    }

    /** Returns the turn from the plan's second frame to the backend's, about which angular drives push. */
    Quaterniondc secondFrameTurn() {
        return plan.frame2().inverse().mul(frame2()).rotation().mul(renaming().conjugate(), new Quaterniond());
    }

    @Override
    public Limit limit(JointAxis axis) {
        Limit limit = plan.limit(authored(axis));
        boolean enforced = !isSoft(authored(axis)) && (limit.isLocked() || fit.can(Capability.JOINT_LIMITS));
        return limit.isFree() || !enforced ? Limit.FREE : Limit.within((limit.max() - limit.min()) / 2);
    }

    @Override
    public Limit distance() {
        Limit distance = plan.distance();
        if (distance.isFree()) {
            return distance;
        }
        return isSoft(JointAxis.LINEAR_X)
                ? ANY_DISTANCE
                : fit.can(Capability.JOINT_LIMITS) ? distance : new Limit(distance.max(), distance.max());
    }

    @Override
    public boolean collideConnected() {
        return plan.collideConnected();
    }

    @Override
    public boolean isDriven(JointAxis axis) {
        JointAxis authored = authored(axis);
        boolean pushed = commanded.contains(authored)
                || plan.motor(authored).maxForce() > 0
                || plan.friction(authored) > 0
                || isSoft(authored);
        return pushed
                && fit.can(Capability.JOINT_MOTORS)
                && !limit(axis).isLocked()
                && !distance().isLocked();
    }

    @Override
    public boolean isBreakable() {
        return fit.can(Capability.JOINT_LOADS) && Double.isFinite(Math.min(plan.breakForce(), plan.breakTorque()));
    }

    /** A soft limit is a drive that the runtime steers, so the engine is given none. */
    private boolean isSoft(JointAxis authored) {
        boolean limited = !(plan.kind() == JointKind.DISTANCE ? plan.distance() : plan.limit(authored)).isFree();
        return plan.compliance(authored) > 0 && limited && fit.can(Capability.JOINT_MOTORS);
    }

    private boolean slides() {
        return AXES.stream()
                .anyMatch(axis -> !axis.isAngular() && !plan.limit(axis).isLocked());
    }

    private Quaterniond swingMiddle() {
        Vector3d middle =
                new Vector3d(middle(JointAxis.ANGULAR_X), middle(JointAxis.ANGULAR_Y), middle(JointAxis.ANGULAR_Z));
        return Rotations.fromVector(middle.setComponent(turn.component(), 0));
    }

    private Quaterniond renaming() {
        return Rotations.fromVector(new Vector3d(1).normalize(shift * 2 * Math.PI / 3));
    }

    private double middle(JointAxis authored) {
        Limit limit = plan.limit(authored);
        return limit.isFree() ? 0 : (limit.min() + limit.max()) / 2;
    }
}
