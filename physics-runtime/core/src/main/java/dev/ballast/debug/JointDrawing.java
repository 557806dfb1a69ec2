package dev.ballast.debug;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws one joint from the frames and limits that the simulation is given, so the two cannot disagree. */
final class JointDrawing {
    static final LineStyle AXIS = LineStyle.of("Joint", 0xff6ec7).withWidth(1.5).withHiddenOpacity(0.5);
    static final LineStyle LIMIT =
            LineStyle.of("Limit", 0xf2cc3d).withWidth(1.5).withHiddenOpacity(0.4);
    static final LineStyle POSITION =
            LineStyle.of("Position", 0xffffff).withWidth(2).withHiddenOpacity(0.7);

    private static final double LARGEST_PIXELS = 70;
    private static final double SMALLEST_PIXELS = 5;
    private static final int CONE_PIECES = 32;
    private static final int CONE_RIBS = 8;

    private final JointPlan joint;
    private final DebugLines lines;
    private final Pose first;
    private final Pose second;
    private final double position;

    /** The second body's middle, in the second frame. */
    private final Vector3dc load;

    private final double pixel;
    private final double size;

    JointDrawing(DebugScene scene, JointPlan joint, DebugLines lines) {
        this.joint = joint;
        this.lines = lines;
        Pose body1 = scene.poseOfBody1(joint);
        Pose body2 = scene.poseOfBody2(joint);
        first = body1.mul(joint.frame1());
        second = body2.mul(joint.frame2());
        position = joint.measure(body1, body2).position();
        Vector3dc middle = scene.blueprint()
                .body(joint.body2())
                .map(body -> body.mass().frame().position())
                .orElseGet(Vector3d::new);
        load = joint.frame2().transformInverse(middle);
        pixel = lines.viewer().metresPerPixel(first.position());
        size = Math.min(LARGEST_PIXELS * pixel, Math.max(0.2, 0.9 * load.length()));
    }

    void draw() {
        if (joint.kind() == JointKind.DISTANCE) {
            tether();
            return;
        }
        Limit travel = joint.limit(JointAxis.LINEAR_X);
        if (!travel.isLocked()) {
            rail(travel);
        }
        if (size < SMALLEST_PIXELS * pixel || !lines.viewer().sees(first.position(), load.length() + size)) {
            return;
        }
        lines.mark(second.position(), 8, 2.5, AXIS);
        // Anchors that have come apart show as a line between them.
        lines.line(travel.isLocked() ? first.position() : onAxis(position), second.position(), AXIS);
        lines.line(second.position(), second.transform(load), AXIS.withWidth(1).faded(0.6));
        Limit twist = joint.limit(JointAxis.ANGULAR_X);
        Limit aboutY = joint.limit(JointAxis.ANGULAR_Y);
        Limit aboutZ = joint.limit(JointAxis.ANGULAR_Z);
        if (!aboutY.isLocked() || !aboutZ.isLocked()) {
            ball(twist, aboutY, aboutZ);
        } else if (!twist.isLocked()) {
            lines.arrow(onAxis(-0.7 * size), onAxis(0.7 * size), AXIS);
            dial(first, twist, position, twist.isFree() ? Math.min(size, 0.4) : size);
        }
    }

    private void tether() {
        lines.line(first.position(), second.position(), AXIS);
        lines.mark(second.position(), 8, 2.5, POSITION);
        Vector3d direction = second.position().sub(first.position(), new Vector3d());
        Limit distance = joint.distance();
        if (direction.lengthSquared() > 0 && !distance.isLocked()) {
            Quaterniond aim = new Quaterniond().rotationTo(new Vector3d(1, 0, 0), direction);
            stop(Pose.of(first.position(), aim), distance.min());
            stop(Pose.of(first.position(), aim), distance.max());
        }
    }

    private void rail(Limit travel) {
        if (travel.isFree()) {
            lines.arrow(onAxis(Math.min(0, position) - 1), onAxis(Math.max(0, position) + 1), AXIS);
        } else {
            lines.line(onAxis(travel.min()), onAxis(travel.max()), LIMIT);
            lines.arrow(first.position(), onAxis(size), AXIS);
            stop(first, travel.min());
            stop(first, travel.max());
        }
        lines.mark(onAxis(position), 4, 4, POSITION);
    }

    /** Draws a ring across a frame's X axis, where travel along it ends. */
    private void stop(Pose frame, double along) {
        if (Double.isFinite(along)) {
            Vector3d center = frame.transform(new Vector3d(along, 0, 0));
            double radius = Math.min(0.2, 9 * lines.viewer().metresPerPixel(center));
            lines.circle(
                    center, frame.rotate(new Vector3d(0, radius, 0)), frame.rotate(new Vector3d(0, 0, radius)), LIMIT);
        }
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
            double angle = Rotations.twistAboutX(first.inverse().mul(second).rotation());
            dial(second.mul(Pose.of(new Vector3d(), Rotations.about(1, 0, 0, -angle))), twist, angle, size / 2);
        }
    }

    private Vector3d onCone(Limit aboutY, Limit aboutZ, double share) {
        double y = Math.min(Math.PI, aboutY.max()) * Math.cos(2 * Math.PI * share);
        double z = Math.min(Math.PI, aboutZ.max()) * Math.sin(2 * Math.PI * share);
        double swing = Math.hypot(y, z);
        Vector3d tip = new Vector3d(size, 0, 0);
        return first.transform(
                swing == 0
                        ? tip
                        : Rotations.about(0, y / swing, z / swing, swing).transform(tip));
    }

    /** Draws the angles about a frame's X axis. Zero points at the second body, so a door's arc is what the door sweeps. */
    private void dial(Pose frame, Limit limit, double angle, double radius) {
        Vector3d zero = new Vector3d(0, load.y(), load.z());
        zero = zero.length() > 1e-3 ? zero.normalize(radius) : zero.set(0, radius, 0);
        Vector3d u = frame.rotate(zero);
        Vector3d v = frame.rotate(new Vector3d(0, -zero.z, zero.y));
        Vector3dc center = frame.position();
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

    private Vector3d onAxis(double along) {
        return first.transform(new Vector3d(along, 0, 0));
    }
}
