package dev.ballast.bullet;

import com.jme3.bullet.joints.New6Dof;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * The axes of a joint that Bullet holds with no help from step to step. It reveals only the impulse of a constraint's
 * last row, so each locked axis has a constraint of its own, and so has each end of a limit.
 */
final class HeldAxes {
    /** How far beyond a limit's other end a constraint's unwanted one lies. A whole turn leaves angles wrapping as they would. */
    private static final double SPARE = 2 * Math.PI;

    private record Held(New6Dof constraint, JointAxis axis, Pose frame1) {}

    private final Link link;
    private final Pose frame1;
    private final Pose frame2;
    private final List<Held> held = new ArrayList<>();

    HeldAxes(Link link, Pose frame1, Pose frame2) {
        this.link = link;
        this.frame1 = frame1;
        this.frame2 = frame2;
    }

    void hold(JointAxis axis, Limit limit) {
        if (limit.isLocked()) {
            add(axis, limit, Pose.IDENTITY);
        } else if (!limit.isFree()) {
            Vector3d across = new Vector3d().setComponent((axis.component() + 2) % 3, 1);
            add(axis, lastRowOf(axis, limit), Pose.IDENTITY);
            add(
                    axis,
                    lastRowOf(axis, new Limit(-limit.max(), -limit.min())),
                    Pose.of(new Vector3d(), new Quaterniond(across.x, across.y, across.z, 0)));
        }
    }

    /** Makes the two bodies sleep and wake together, even with no axis to hold. */
    void tie() {
        if (held.isEmpty()) {
            add(JointAxis.LINEAR_X, Limit.FREE, Pose.IDENTITY);
        }
    }

    /** Adds what the last solve did to the second body. */
    void addImpulseTo(Vector3d linear, Vector3d angular) {
        for (Held one : held) {
            Vector3d unit = new Vector3d().setComponent(one.axis.component(), 1);
            (one.axis.isAngular() ? angular : linear)
                    .fma(
                            -one.constraint.getAppliedImpulse(),
                            link.first().frame().rotate(one.frame1.rotate(unit)));
        }
    }

    void remove() {
        held.forEach(one -> link.remove(one.constraint));
    }

    /** The last row is that of Bullet's upper end, and it measures angles the other way round. */
    private static Limit lastRowOf(JointAxis axis, Limit limit) {
        return axis.isAngular()
                ? new Limit(limit.min(), limit.max() + SPARE)
                : new Limit(limit.min() - SPARE, limit.max());
    }

    private void add(JointAxis axis, Limit limit, Pose turn) {
        New6Dof constraint = link.add(frame1.mul(turn), frame2.mul(turn));
        constraint.setFeedback(true);
        Link.limit(constraint, axis, limit);
        held.add(new Held(constraint, axis, frame1.mul(turn)));
    }
}
