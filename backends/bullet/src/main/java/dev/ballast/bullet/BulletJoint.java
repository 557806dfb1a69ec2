package dev.ballast.bullet;

import com.jme3.bullet.joints.New6Dof;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A joint in a Bullet world. Bullet has no rope, and no cone that suits ours, so those limits are constraints of one axis,
 * aimed anew before each step. It cannot turn a constraint's frames, so they are replaced; it carries nothing over from
 * step to step that would be lost.
 */
final class BulletJoint {
    /** A limit is armed once it is this near, in radians, plus what the bodies' spin covers in two steps. */
    private static final double NEAR = 0.3;
    /** The most that one aim may turn the bodies, in radians, which keeps it clear of where Bullet's angles wrap. */
    private static final double FARTHEST = 1.5;

    private final JointDefinition definition;
    private final Link link;
    private final Pose frame1;
    private final Pose frame2;
    private final List<Gauge> gauges;
    private final @Nullable New6Dof fixedAxes;
    private final List<New6Dof> aimed = new ArrayList<>();

    BulletJoint(JointDefinition definition, Link link) {
        this.definition = definition;
        this.link = link;
        frame1 = link.first().inFrame(definition.frame1());
        frame2 = link.second().inFrame(definition.frame2());
        gauges = definition.kind() == JointKind.SPHERICAL ? Gauge.of(definition) : List.of();
        boolean railMoves = definition.kind() == JointKind.PRISMATIC
                && link.first().definition().type() != BodyType.STATIC;
        fixedAxes = railMoves || definition.kind() == JointKind.DISTANCE ? null : addLimited(frame1);
    }

    private New6Dof addLimited(Pose firstFrame) {
        New6Dof constraint = link.add(firstFrame, frame2);
        for (JointAxis axis : JointAxis.values()) {
            if (!axis.isAngular() || definition.kind() != JointKind.SPHERICAL) {
                Link.limit(constraint, axis, definition.limit(axis));
            }
        }
        return constraint;
    }

    JointDefinition definition() {
        return definition;
    }

    Link link() {
        return link;
    }

    /** Visits the one or two bodies, leaving out the fixed world. */
    void forEachBody(Consumer<BulletBody> action) {
        if (definition.body1() != JointDefinition.WORLD) {
            action.accept(link.first());
        }
        action.accept(link.second());
    }

    /** Fits the constraints to where the bodies are now. */
    void aim(double seconds) {
        dropAimed();
        if (definition.kind() == JointKind.DISTANCE) {
            aimDistance();
        } else if (fixedAxes == null) {
            followSlide();
        } else {
            gauges.forEach(gauge -> aimGauge(gauge, seconds));
        }
    }

    private void aimDistance() {
        Vector3d apart = link.second()
                .frame()
                .transform(frame2.position())
                .sub(link.first().frame().transform(frame1.position()));
        Limit distance = definition.distance();
        New6Dof constraint = link.addAlong(
                apart.length() > 1e-9 ? apart.normalize() : new Vector3d(0, 1, 0),
                frame1.position(),
                frame2.position());
        aimed.add(constraint);
        if (distance.max() == 0) {
            Link.limit(constraint, JointAxis.LINEAR_Y, Limit.LOCKED);
            Link.limit(constraint, JointAxis.LINEAR_Z, Limit.LOCKED);
        }
        boolean rope = distance.min() <= 0 && distance.max() > 0;
        Link.limit(constraint, JointAxis.LINEAR_X, rope ? new Limit(-distance.max(), distance.max()) : distance);
    }

    /** Bullet pushes each body at its own anchor, so the first anchor must slide along, or the rail feels no leverage. */
    private void followSlide() {
        Vector3d anchor2 = link.second().frame().transform(frame2.position());
        double travel = link.first().frame().mul(frame1).transformInverse(anchor2).x;
        Limit limit = definition.limit(JointAxis.LINEAR_X);
        New6Dof constraint = addLimited(frame1.mul(Pose.at(travel, 0, 0)));
        aimed.add(constraint);
        Link.limit(constraint, JointAxis.LINEAR_X, new Limit(limit.min() - travel, limit.max() - travel));
    }

    private void aimGauge(Gauge gauge, double seconds) {
        Pose base = link.first().frame().mul(frame1);
        Quaterniondc rotation =
                base.inverse().mul(link.second().frame().mul(frame2)).rotation();
        Vector3d gradient = gauge.gradient(rotation);
        double slope = gradient.length();
        if (slope < 1e-6) {
            return;
        }
        double reading = gauge.reading().applyAsDouble(rotation);
        double back = (gauge.limit().min() - reading) / slope;
        double ahead = (gauge.limit().max() - reading) / slope;
        double near = NEAR
                + 2
                        * seconds
                        * link.first().angularVelocity().distance(link.second().angularVelocity());
        if (back > -near || ahead < near) {
            New6Dof constraint = link.addAlong(base.rotate(gradient.div(slope)), frame1.position(), frame2.position());
            Link.limit(constraint, JointAxis.ANGULAR_X, new Limit(withinReach(back), withinReach(ahead)));
            aimed.add(constraint);
        }
    }

    private static double withinReach(double angle) {
        return Math.max(-FARTHEST, Math.min(FARTHEST, angle));
    }

    private void dropAimed() {
        aimed.forEach(link::remove);
        aimed.clear();
    }

    void remove() {
        dropAimed();
        if (fixedAxes != null) {
            link.remove(fixedAxes);
        }
    }
}
