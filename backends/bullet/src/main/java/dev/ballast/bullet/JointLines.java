package dev.ballast.bullet;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.World;
import dev.ballast.geometry.Pose;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The lines along which a joint's bodies can move, as they stand at one moment. */
final class JointLines {
    private final Link link;
    private final boolean distance;
    private final Pose frame1;
    private final Pose frame2;
    private final Pose inWorld1;
    private final Pose inWorld2;
    private final Vector3dc anchor1;
    private final Vector3dc anchor2;

    /**
     * Takes each frame in its body's.
     *
     * @param movingRail whether the first body must be pushed where the second anchor is, or it would feel no leverage
     */
    JointLines(Link link, Pose frame1, Pose frame2, boolean distance, boolean movingRail) {
        this.link = link;
        this.distance = distance;
        this.frame1 = frame1;
        this.frame2 = frame2;
        inWorld1 = link.first().frame().mul(frame1);
        inWorld2 = link.second().frame().mul(frame2);
        anchor1 = movingRail ? link.first().frame().transformInverse(inWorld2.position()) : frame1.position();
        anchor2 = frame2.position();
    }

    /** Returns the line of an axis, as {@link World#setDrive} defines it. */
    Line of(JointAxis axis) {
        Vector3d unit = new Vector3d().setComponent(axis.component(), 1);
        if (axis.isAngular()) {
            return Line.about(link, inWorld2.rotate(unit));
        }
        Vector3d apart = apart();
        return new Line(
                link,
                false,
                distance && apart.length() > 1e-9 ? apart.normalize() : inWorld1.rotate(unit),
                anchor1,
                anchor2);
    }

    /** Returns the line about a direction in the first frame. */
    Line about(Vector3dc direction) {
        return Line.about(link, inWorld1.rotate(direction));
    }

    /** Returns the position along a linear axis. */
    double travel(JointAxis axis) {
        return travel(axis, inWorld1, inWorld2);
    }

    /** Returns how much farther than its velocity says a linear axis is about to move, because the bodies turn. */
    double curve(JointAxis axis, double seconds) {
        double later = travel(
                axis,
                link.first().frameAfter(seconds).mul(frame1),
                link.second().frameAfter(seconds).mul(frame2));
        return later - travel(axis) - of(axis).velocity() * seconds;
    }

    private double travel(JointAxis axis, Pose first, Pose second) {
        Vector3d apart = first.transformInverse(second.position());
        return distance ? apart.length() : apart.get(axis.component());
    }

    private Vector3d apart() {
        return inWorld2.position().sub(inWorld1.position(), new Vector3d());
    }

    /** Returns the rotation of the second frame in the first. */
    Quaterniondc rotation() {
        return inWorld1.rotation().conjugate(new Quaterniond()).mul(inWorld2.rotation());
    }
}
