package dev.ballast.editor.ragdoll.doctor;

import dev.ballast.backend.JointAxis;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Joint;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector2d;

/** Finds the joints whose limits do not allow the pose that the model stands in. */
final class RestPoses {
    static final String TOPIC = "Rest pose outside its limits";

    private static final double SLACK = Math.toRadians(1);

    private RestPoses() {}

    static List<Problem> of(Blueprint standing) {
        return standing.joints().stream()
                .filter(joint -> excess(joint, standing::worldPose) > SLACK)
                .map(joint -> Problem.warning("Its rest pose is " + Amounts.angle(excess(joint, standing::worldPose))
                                + " outside its limits, so it snaps as soon as it starts.")
                        .on(joint.id())
                        .about(TOPIC)
                        .withFix(fixOf(joint.id(), standing)))
                .toList();
    }

    /** Returns how far, in radians, a joint is turned beyond its limits. */
    static double excess(JointPlan joint, Function<String, Pose> poses) {
        Pose relative = relative(joint, poses);
        return Rotations.toVector(
                        joint.nearestAllowed(relative).inverse().mul(relative).rotation())
                .length();
    }

    /** Wider limits are no help to a hinge that is bent sideways, which needs another zero. */
    private static Fix fixOf(String id, Blueprint standing) {
        UnaryOperator<Entity> widen = widening(id, standing);
        Blueprint widened = standing.update(standing.authored().update(id, widen));
        if (widened.joint(id)
                .filter(joint -> excess(joint, widened::worldPose) <= SLACK)
                .isPresent()) {
            return Fix.of("Widen the limits", id, widen);
        }
        UnaryOperator<Entity> widenFromZero = widening(
                id, standing.update(standing.authored().update(id, joint -> joint.without(Joint.REST_ROTATION))));
        return Fix.of("Make this pose its zero", id, joint -> widenFromZero.apply(joint.without(Joint.REST_ROTATION)));
    }

    private static UnaryOperator<Entity> widening(String id, Blueprint standing) {
        JointPlan plan = standing.joint(id).orElseThrow();
        Quaterniondc turn = relative(plan, standing::worldPose).rotation();
        double twist = Rotations.twistAboutX(turn);
        Quaterniondc swing = turn.mul(Rotations.about(1, 0, 0, -twist), new Quaterniond());
        double keyed = plan.isReversed(JointAxis.ANGULAR_X) ? -twist : twist;
        return joint -> switch (plan.kind()) {
            case REVOLUTE -> including(joint, Joint.LIMITS, keyed);
            case SPHERICAL -> including(withConeRound(joint, swing), Joint.TWIST_LIMITS, keyed);
            default -> joint;
        };
    }

    private static Entity including(Entity joint, Property<Interval> key, double angle) {
        return joint.find(key)
                .filter(range -> !range.contains(angle))
                .map(range -> joint.with(
                        key,
                        angle < range.min()
                                ? new Interval(-wholeDegreesAbove(-angle), range.max())
                                : new Interval(range.min(), wholeDegreesAbove(angle))))
                .orElse(joint);
    }

    /** A cone's oval is drawn in the sines of half its angles, which are a swing's Y and Z. */
    private static Entity withConeRound(Entity joint, Quaterniondc swing) {
        return joint.find(Joint.SWING_LIMIT)
                .map(cone -> {
                    double y = Math.max(Math.sin(cone.x() / 2), Math.abs(swing.y()));
                    double z = Math.max(Math.sin(cone.y() / 2), Math.abs(swing.z()));
                    double growth = Math.max(1, Math.hypot(y == 0 ? 0 : swing.y() / y, z == 0 ? 0 : swing.z() / z));
                    DoubleUnaryOperator angle = sine -> wholeDegreesAbove(2 * Math.asin(Math.min(1, sine * growth)));
                    return joint.with(Joint.SWING_LIMIT, new Vector2d(angle.applyAsDouble(y), angle.applyAsDouble(z)));
                })
                .orElse(joint);
    }

    private static double wholeDegreesAbove(double radians) {
        return Math.toRadians(Math.ceil(Math.toDegrees(radians) - 1e-3) + 0.0);
    }

    private static Pose relative(JointPlan joint, Function<String, Pose> poses) {
        return joint.relativePose(joint.body1().map(poses).orElse(Pose.IDENTITY), poses.apply(joint.body2()));
    }
}
