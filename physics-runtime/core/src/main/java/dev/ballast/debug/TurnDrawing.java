package dev.ballast.debug;

import static dev.ballast.debug.JointDrawing.AXIS;
import static dev.ballast.debug.JointDrawing.LIMIT;
import static dev.ballast.debug.JointDrawing.POSITION;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Draws how a joint lets its second frame turn in its first: a dial for one axis, a cone for a swing.
 *
 * @param load the second body's middle, in the second frame
 * @param size the radius of the drawing, in metres
 */
record TurnDrawing(JointPlan joint, Pose first, Pose second, Vector3dc load, double size, DebugLines lines) {
    private static final int CONE_PIECES = 32;
    private static final int CONE_RIBS = 8;

    void draw() {
        List<JointAxis> open = Stream.of(JointAxis.values())
                .filter(axis -> axis.isAngular() && !joint.limit(axis).isLocked())
                .toList();
        if (open.size() == 1) {
            hinge(open.get(0));
        } else if (!open.isEmpty()) {
            ball(joint.limit(JointAxis.ANGULAR_X), joint.limit(JointAxis.ANGULAR_Y), joint.limit(JointAxis.ANGULAR_Z));
        }
    }

    private void hinge(JointAxis axis) {
        if (joint.dimension() == Dimension.THREE_D) {
            Vector3d tip = new Vector3d().setComponent(axis.component(), 0.7 * size);
            lines.arrow(first.transform(tip.negate(new Vector3d())), first.transform(tip), AXIS);
        }
        // Seen face on, the full circles of a chain's hinges would hide its links.
        double whenFree = Math.min(joint.dimension() == Dimension.TWO_D ? size / 2 : size, 0.4);
        dial(first, axis, angleAbout(axis), joint.limit(axis).isFree() ? whenFree : size);
    }

    private void ball(Limit twist, Limit aboutY, Limit aboutZ) {
        if (!aboutY.isFree() || !aboutZ.isFree()) {
            lines.curve(CONE_PIECES, LIMIT, share -> onCone(aboutY, aboutZ, share));
            for (int rib = 0; rib < CONE_RIBS; rib++) {
                lines.line(
                        first.position(),
                        onCone(aboutY, aboutZ, (double) rib / CONE_RIBS),
                        LIMIT.withWidth(1).faded(0.7));
            }
            lines.line(second.position(), second.transform(new Vector3d(1.15 * size, 0, 0)), POSITION);
        }
        if (!twist.isFree()) {
            double angle = angleAbout(JointAxis.ANGULAR_X);
            dial(
                    second.mul(Pose.of(new Vector3d(), Rotations.about(1, 0, 0, -angle))),
                    JointAxis.ANGULAR_X,
                    angle,
                    size / 2);
        }
    }

    /** The cone stands about the middle of the two limits. */
    private Vector3d onCone(Limit aboutY, Limit aboutZ, double share) {
        Vector3d swing = new Vector3d(
                0, reach(aboutY) * Math.cos(2 * Math.PI * share), reach(aboutZ) * Math.sin(2 * Math.PI * share));
        return first.transform(Rotations.fromVector(new Vector3d(0, middle(aboutY), middle(aboutZ)))
                .mul(Rotations.fromVector(swing))
                .transform(new Vector3d(size, 0, 0)));
    }

    private static double reach(Limit limit) {
        return Math.min(Math.PI, (limit.max() - limit.min()) / 2);
    }

    private static double middle(Limit limit) {
        return limit.isFree() ? 0 : (limit.min() + limit.max()) / 2;
    }

    private double angleAbout(JointAxis axis) {
        Quaterniondc turn = first.inverse().mul(second).rotation();
        return 2 * Math.atan2(new Vector3d(turn.x(), turn.y(), turn.z()).get(axis.component()), turn.w());
    }

    /** Draws the angles about one of a frame's axes. Zero points at the second body, so a door's arc is what the door sweeps. */
    private void dial(Pose frame, JointAxis axis, double angle, double radius) {
        Vector3d zero = new Vector3d(load).setComponent(axis.component(), 0);
        zero = zero.length() > 1e-3
                ? zero.normalize(radius)
                : zero.zero().setComponent((axis.component() + 1) % 3, radius);
        Vector3d u = frame.rotate(zero);
        Vector3d v =
                frame.rotate(new Vector3d().setComponent(axis.component(), 1).cross(zero));
        Vector3dc center = frame.position();
        Limit limit = joint.limit(axis);
        if (limit.isFree()) {
            lines.circle(center, u, v, AXIS.withWidth(1));
        } else {
            lines.arc(center, u, v, limit.min(), limit.max(), LIMIT);
            lines.line(center, spoke(center, u, v, limit.min(), 1), LIMIT);
            lines.line(center, spoke(center, u, v, limit.max(), 1), LIMIT);
        }
        lines.line(center, spoke(center, u, v, angle, 1.15), POSITION);
    }

    private static Vector3d spoke(Vector3dc center, Vector3dc u, Vector3dc v, double angle, double length) {
        return new Vector3d(center).fma(length * Math.cos(angle), u).fma(length * Math.sin(angle), v);
    }
}
