package dev.ballast.debug;

import static dev.ballast.debug.JointDrawing.AXIS;
import static dev.ballast.debug.JointDrawing.LIMIT;
import static dev.ballast.debug.JointDrawing.POSITION;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.Limit;
import dev.ballast.debug.internal.JointGeometry;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import org.joml.Vector3d;

/**
 * Draws how a joint lets its second frame turn in its first: a dial for one axis, a cone for a swing.
 *
 * @param size the radius of the drawing, in metres
 */
record TurnDrawing(JointGeometry geometry, double size, DebugLines lines) {
    private static final int CONE_PIECES = 32;
    private static final int CONE_RIBS = 8;

    void draw() {
        if (geometry.swings()) {
            ball();
        } else {
            geometry.openAxes().stream().filter(JointAxis::isAngular).forEach(this::hinge);
        }
    }

    private void hinge(JointAxis axis) {
        boolean flat = geometry.joint().dimension() == Dimension.TWO_D;
        if (!flat) {
            Pose dial = geometry.dial(axis);
            lines.arrow(
                    dial.transform(new Vector3d(0, 0, -0.7 * size)),
                    dial.transform(new Vector3d(0, 0, 0.7 * size)),
                    AXIS);
        }
        // Seen face on, the full circles of a chain's hinges would hide its links.
        dial(axis, isFree(axis) ? Math.min(flat ? size / 2 : size, 0.4) : size);
    }

    private void ball() {
        if (!isFree(JointAxis.ANGULAR_Y) || !isFree(JointAxis.ANGULAR_Z)) {
            lines.curve(CONE_PIECES, LIMIT, share -> geometry.onCone(share, size));
            for (int rib = 0; rib < CONE_RIBS; rib++) {
                lines.line(
                        geometry.hub().position(),
                        geometry.onCone((double) rib / CONE_RIBS, size),
                        LIMIT.withWidth(1).faded(0.7));
            }
            Pose second = geometry.second();
            lines.line(second.position(), second.transform(new Vector3d(1.15 * size, 0, 0)), POSITION);
        }
        if (!isFree(JointAxis.ANGULAR_X)) {
            dial(JointAxis.ANGULAR_X, size / 2);
        }
    }

    private boolean isFree(JointAxis axis) {
        return geometry.joint().limit(axis).isFree();
    }

    private void dial(JointAxis axis, double radius) {
        Pose dial = geometry.dial(axis);
        Vector3d u = dial.rotate(new Vector3d(radius, 0, 0));
        Vector3d v = dial.rotate(new Vector3d(0, radius, 0));
        Limit limit = geometry.joint().limit(axis);
        if (limit.isFree()) {
            lines.circle(dial.position(), u, v, AXIS.withWidth(1));
        } else {
            lines.arc(dial.position(), u, v, limit.min(), limit.max(), LIMIT);
            spoke(dial, limit.min(), radius, LIMIT);
            spoke(dial, limit.max(), radius, LIMIT);
        }
        spoke(dial, geometry.position(axis), 1.15 * radius, POSITION);
    }

    private void spoke(Pose dial, double angle, double length, LineStyle style) {
        lines.line(
                dial.position(), dial.transform(new Vector3d(Math.cos(angle), Math.sin(angle), 0).mul(length)), style);
    }
}
