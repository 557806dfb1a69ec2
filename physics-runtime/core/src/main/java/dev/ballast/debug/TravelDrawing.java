package dev.ballast.debug;

import static dev.ballast.debug.JointDrawing.AXIS;
import static dev.ballast.debug.JointDrawing.LIMIT;
import static dev.ballast.debug.JointDrawing.POSITION;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.debug.internal.JointGeometry;
import dev.ballast.geometry.Pose;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws where a joint lets its second anchor go: along a rail, within a rectangle or a box, or on a tether. */
final class TravelDrawing {
    private static final List<JointAxis> AXES = List.of(JointAxis.LINEAR_X, JointAxis.LINEAR_Y, JointAxis.LINEAR_Z);
    private static final int SPRING_BENDS = 14;

    private final JointPlan joint;
    private final Pose first;
    private final Pose second;
    private final DebugLines lines;
    /** The point within the limits that is nearest to the second anchor, in the first frame. */
    private final Vector3dc allowed;

    TravelDrawing(JointGeometry geometry, DebugLines lines) {
        this.lines = lines;
        joint = geometry.joint();
        first = geometry.first();
        second = geometry.second();
        allowed = geometry.allowed();
    }

    /** Returns where in the world the second anchor should be. */
    Vector3d allowedPlace() {
        return first.transform(allowed);
    }

    void rails(double arrowLength) {
        List<JointAxis> open =
                AXES.stream().filter(axis -> !joint.limit(axis).isLocked()).toList();
        List<JointAxis> bounded =
                open.stream().filter(axis -> !joint.limit(axis).isFree()).toList();
        for (JointAxis axis : open) {
            if (!bounded.contains(axis)) {
                double now = allowed.get(axis.component());
                lines.arrow(
                        along(axis, allowed, Math.min(0, now) - 1), along(axis, allowed, Math.max(0, now) + 1), AXIS);
            } else if (bounded.size() == 1) {
                rail(axis, arrowLength);
            } else {
                edges(axis, bounded);
            }
        }
        if (!open.isEmpty()) {
            lines.mark(allowedPlace(), 4, 4, POSITION);
        }
    }

    void tether() {
        Vector3d direction = second.position().sub(first.position(), new Vector3d());
        lines.mark(second.position(), 8, 2.5, POSITION);
        if (direction.lengthSquared() == 0) {
            return;
        }
        if (joint.motor(JointAxis.LINEAR_X).stiffness() > 0) {
            spring(direction);
        } else {
            lines.line(first.position(), second.position(), AXIS);
        }
        Limit distance = joint.distance();
        if (!distance.isLocked()) {
            direction.normalize();
            stop(first.position().fma(distance.min(), direction, new Vector3d()), direction);
            stop(first.position().fma(distance.max(), direction, new Vector3d()), direction);
        }
    }

    private void spring(Vector3dc span) {
        Vector3d aside = lines.viewer()
                .eye()
                .position()
                .sub(first.position(), new Vector3d())
                .cross(span);
        if (aside.lengthSquared() > 0) {
            aside.normalize(Math.min(0.12, 10 * lines.viewer().metresPerPixel(first.position())));
        }
        lines.curve(SPRING_BENDS, AXIS, share -> {
            long bend = Math.round(share * SPRING_BENDS);
            int side = bend < 2 || bend > SPRING_BENDS - 2 ? 0 : bend % 2 == 0 ? 1 : -1;
            return first.position().fma(share, span, new Vector3d()).fma(side, aside);
        });
    }

    private void rail(JointAxis axis, double arrowLength) {
        Limit travel = joint.limit(axis);
        Vector3d start = along(axis, allowed, travel.min());
        Vector3d end = along(axis, allowed, travel.max());
        Vector3d direction = first.rotate(new Vector3d().setComponent(axis.component(), 1));
        lines.line(start, end, LIMIT);
        lines.arrow(along(axis, allowed, 0), along(axis, allowed, arrowLength), AXIS);
        stop(start, direction);
        stop(end, direction);
    }

    /** Draws those edges of the rectangle or box of travel that run along one of its axes. */
    private void edges(JointAxis axis, List<JointAxis> bounded) {
        List<JointAxis> others = bounded.stream().filter(other -> other != axis).toList();
        for (int edge = 0; edge < 1 << others.size(); edge++) {
            Vector3d corner = new Vector3d(allowed);
            for (int i = 0; i < others.size(); i++) {
                Limit limit = joint.limit(others.get(i));
                corner.setComponent(others.get(i).component(), ((edge >> i) & 1) == 0 ? limit.min() : limit.max());
            }
            lines.line(
                    along(axis, corner, joint.limit(axis).min()),
                    along(axis, corner, joint.limit(axis).max()),
                    LIMIT);
        }
    }

    /** Draws a ring across a direction, where travel along it ends. */
    private void stop(Vector3dc center, Vector3dc direction) {
        double radius = Math.min(0.2, 9 * lines.viewer().metresPerPixel(center));
        if (center.isFinite() && lines.viewer().sees(center, radius)) {
            Quaterniond aim = new Quaterniond().rotationTo(new Vector3d(1, 0, 0), direction);
            lines.circle(
                    center,
                    aim.transform(new Vector3d(0, radius, 0)),
                    aim.transform(new Vector3d(0, 0, radius)),
                    LIMIT);
        }
    }

    /** Returns a point of the first frame in the world, moved to a position along one axis. */
    private Vector3d along(JointAxis axis, Vector3dc point, double position) {
        return first.transform(new Vector3d(point).setComponent(axis.component(), position));
    }
}
