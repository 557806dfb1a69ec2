package dev.ballast.ragdoll.internal.limits;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Joint;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector2d;

/** Widens the limits of a hinge or a ball joint to whole degrees that hold some turns of its second frame in its first. */
final class Widening {
    private static final double GROWTH = 1.01;

    private final JointPlan joint;
    private final List<Quaterniondc> turns;

    Widening(JointPlan joint, List<Quaterniondc> turns) {
        this.joint = joint;
        this.turns = turns;
    }

    Entity ofTwist(Entity entity) {
        Limit limit = joint.limit(JointAxis.ANGULAR_X);
        double middle = (limit.min() + limit.max()) / 2;
        double sign = joint.isReversed(JointAxis.ANGULAR_X) ? -1 : 1;
        DoubleSummaryStatistics angles = DoubleStream.concat(
                        DoubleStream.of(limit.min(), limit.max()),
                        turns.stream()
                                .mapToDouble(turn -> middle + Rotations.wrap(Rotations.twistAboutX(turn) - middle)))
                .map(angle -> sign * angle)
                .summaryStatistics();
        Interval wide = new Interval(-roundedUp(-angles.getMin()), roundedUp(angles.getMax()));
        Property<Interval> key = joint.kind() == JointKind.REVOLUTE ? Joint.LIMITS : Joint.TWIST_LIMITS;
        return wide.max() - wide.min() < 2 * Math.PI ? entity.with(key, wide) : entity.without(key);
    }

    /** The oval is drawn in the sines of half its angles. It first reaches each turn along each axis, and then grows evenly. */
    Entity ofSwing(Entity entity) {
        List<Vector2d> swings = turns.stream().map(Widening::swingOf).toList();
        Vector2d oval = new Vector2d(halfSine(JointAxis.ANGULAR_Y), halfSine(JointAxis.ANGULAR_Z))
                .max(new Vector2d(Math.sin(Math.toRadians(0.5))));
        swings.forEach(oval::max);
        while (Math.min(oval.x, oval.y) < 1
                && swings.stream().anyMatch(swing -> Math.hypot(swing.x / oval.x, swing.y / oval.y) > 1)) {
            oval.mul(GROWTH).min(new Vector2d(1));
        }
        return asBallJoint(entity)
                .with(
                        Joint.SWING_LIMIT,
                        new Vector2d(
                                roundedUp(2 * Math.asin(Math.min(1, oval.x))),
                                roundedUp(2 * Math.asin(Math.min(1, oval.y)))));
    }

    private Entity asBallJoint(Entity entity) {
        if (joint.kind() == JointKind.SPHERICAL) {
            return entity;
        }
        Entity ball = entity.without(Joint.LIMITS).without(Joint.TWIST_LIMITS).with(Joint.KIND, JointKind.SPHERICAL);
        return entity.find(Joint.LIMITS)
                .map(limits -> ball.with(Joint.TWIST_LIMITS, limits))
                .orElse(ball);
    }

    private double halfSine(JointAxis axis) {
        return Math.sin(Math.min(Math.PI, joint.limit(axis).max()) / 2);
    }

    private static Vector2d swingOf(Quaterniondc turn) {
        Quaterniond swing = turn.mul(Rotations.about(1, 0, 0, -Rotations.twistAboutX(turn)), new Quaterniond());
        return new Vector2d(swing.y, swing.z).absolute();
    }

    private static double roundedUp(double radians) {
        return Math.toRadians(Math.ceil(Math.toDegrees(radians) - 1e-6));
    }
}
