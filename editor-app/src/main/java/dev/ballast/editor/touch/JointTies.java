package dev.ballast.editor.touch;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.Motor;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds how a joint ties its bodies at one moment: by its locked axes, the limits that it has reached, and its motors. */
final class JointTies {
    private static final double ANY = Double.POSITIVE_INFINITY;
    private static final double NEAR_METRES = 0.01;
    private static final double NEAR_RADIANS = 0.05;

    private final JointPlan joint;
    private final List<Link> links;
    private final int first;
    private final int second;
    private final Pose frame1;
    private final Pose frame2;
    private final Pose relative;
    private final List<Tie> ties = new ArrayList<>();

    private JointTies(JointPlan joint, Frame frame, List<Link> links) {
        this.joint = joint;
        this.links = links;
        List<String> ids = links.stream().map(link -> link.plan.id()).toList();
        first = joint.body1().map(ids::indexOf).orElse(-1);
        second = ids.indexOf(joint.body2());
        Pose body1 = joint.body1().map(frame::worldPose).orElse(Pose.IDENTITY);
        Pose body2 = frame.worldPose(joint.body2());
        frame1 = body1.mul(joint.frame1());
        frame2 = body2.mul(joint.frame2());
        relative = joint.relativePose(body1, body2);
    }

    /** A body that is not among the links counts as fixed. */
    static List<Tie> of(JointPlan joint, Frame frame, List<Link> links) {
        JointTies found = new JointTies(joint, frame, links);
        if (joint.kind() == JointKind.DISTANCE) {
            found.addDistance();
        } else {
            found.addAxes();
        }
        return found.ties;
    }

    private void addDistance() {
        double length = relative.position().length();
        if (length > 0) {
            Vector3d along = frame1.rotate(relative.position()).div(length);
            add(JointAxis.LINEAR_X, joint.distance(), length, ends(along, frame1.position(), new Vector3d()));
        }
    }

    private void addAxes() {
        boolean flat = joint.dimension() == Dimension.TWO_D;
        double twist = flat ? Rotations.twistAboutZ(relative.rotation()) : Rotations.twistAboutX(relative.rotation());
        boolean cone = !flat
                && !joint.limit(JointAxis.ANGULAR_Y).isLocked()
                && !joint.limit(JointAxis.ANGULAR_Z).isLocked();
        Vector3d swing =
                Rotations.toVector(relative.rotation().mul(Rotations.about(1, 0, 0, -twist), new Quaterniond()));
        for (JointAxis axis : JointAxis.values()) {
            Vector3d unit = new Vector3d().setComponent(axis.component(), 1);
            if (!axis.existsIn(joint.dimension())) {
                continue;
            }
            if (!axis.isAngular()) {
                add(
                        axis,
                        joint.limit(axis),
                        relative.position().dot(unit),
                        ends(frame1.rotate(unit), frame2.position(), new Vector3d()));
            } else if (flat || axis == JointAxis.ANGULAR_X) {
                add(axis, joint.limit(axis), twist, turning(frame2.rotate(unit)));
            } else {
                add(axis, cone ? Limit.FREE : joint.limit(axis), swing.dot(unit), turning(frame1.rotate(unit)));
            }
        }
        if (cone) {
            addCone(swing);
        }
    }

    private void addCone(Vector3dc swing) {
        Vector3d reach = new Vector3d(
                1,
                joint.limit(JointAxis.ANGULAR_Y).max(),
                joint.limit(JointAxis.ANGULAR_Z).max());
        Vector3d share = swing.div(reach, new Vector3d());
        if (share.length() * (1 + NEAR_RADIANS / swing.length()) > 1) {
            ties.add(new Tie(joint, turning(frame1.rotate(share.div(reach).normalize())), -ANY, 0));
        }
    }

    private void add(JointAxis axis, Limit limit, double position, List<Tie.End> ends) {
        double near = axis.isAngular() ? NEAR_RADIANS : NEAR_METRES;
        double drag = joint.friction(axis) + strengthOf(joint.motor(axis), position);
        double least = limit.isLocked() || position > limit.max() - near ? -ANY : -drag;
        double most = limit.isLocked() || position < limit.min() + near ? ANY : drag;
        if (least < most) {
            ties.add(new Tie(joint, ends, least, most));
        }
    }

    /** A spring holds only with what it is stretched by, and a damper not at all. */
    private static double strengthOf(Motor motor, double position) {
        return motor.stiffness() > 0 || (motor.target().isEmpty() && motor.damping() > 0)
                ? Math.min(
                        motor.maxForce(),
                        motor.stiffness() * Math.abs(position - motor.target().orElse(position)))
                : motor.maxForce();
    }

    private List<Tie.End> turning(Vector3dc axis) {
        return ends(new Vector3d(), frame2.position(), axis);
    }

    private List<Tie.End> ends(Vector3dc push, Vector3dc pointOnFirst, Vector3dc turn) {
        Twist couple = new Twist(new Vector3d(), new Vector3d(turn));
        List<Tie.End> ends = new ArrayList<>();
        if (first >= 0) {
            ends.add(new Tie.End(
                    first,
                    Twist.zero()
                            .add(
                                    -1,
                                    links.get(first)
                                            .impulseAt(pointOnFirst, push)
                                            .add(1, couple))));
        }
        if (second >= 0) {
            ends.add(new Tie.End(
                    second, links.get(second).impulseAt(frame2.position(), push).add(1, couple)));
        }
        return ends;
    }
}
