package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.Motor;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** Turns a strength and a damping, which know no mass, into the motors of one joint. */
final class JointMuscle {
    private static final List<JointAxis> TURNS = List.of(JointAxis.ANGULAR_X, JointAxis.ANGULAR_Y, JointAxis.ANGULAR_Z);

    /** In rad/s. A goal that is faster has jumped, as one far outside a limit does when the other end becomes the nearer. */
    private static final double FASTEST = 50;

    private static final double STIFFEST = 1e12;

    private final JointPlan joint;
    private final List<JointAxis> axes;
    private final double inertia;

    /** Takes the bodies that hang from the joint, its own first. */
    JointMuscle(JointPlan joint, List<BodyPlan> load) {
        this.joint = joint;
        axes = TURNS.stream().filter(axis -> !joint.limit(axis).isLocked()).toList();
        Pose frame = load.get(0).pose().mul(joint.frame2());
        // A straight limb is easy to twist and a bent one is not, so the largest moment serves for all axes.
        inertia = axes.stream()
                .map(axis -> frame.rotate(new Vector3d().setComponent(axis.component(), 1)))
                .mapToDouble(direction -> load.stream()
                        .mapToDouble(body -> body.momentAbout(frame.position(), direction))
                        .sum())
                .max()
                .orElse(0);
    }

    /** Pulls for one step toward a goal in the parent's space. */
    void pull(Simulation simulation, Motion goal, double hertz, double dampingRatio) {
        double pace = 2 * Math.PI * hertz;
        double stiffness = Math.min(STIFFEST, inertia * pace * pace);
        if (stiffness == 0) {
            return;
        }
        double damping = Math.min(STIFFEST, 2 * dampingRatio * inertia * pace);
        Quaterniondc from = joint.relativePose(Pose.IDENTITY, goal.from()).rotation();
        Quaterniondc to = joint.relativePose(Pose.IDENTITY, goal.to()).rotation();
        Vector3d angles = Rotations.toVector(to);
        Vector3d spin = goal.from().equals(goal.to())
                ? new Vector3d()
                : Rotations.toVector(from.conjugate(new Quaterniond()).mul(to)).div(simulation.stepSeconds());
        spin.div(Math.max(1, spin.length() / FASTEST));
        for (JointAxis axis : axes) {
            double target = angles.get(axis.component());
            simulation.push(Command.drive(
                    joint.id(),
                    axis,
                    Motor.spring(
                            axes.size() == 1 ? within(joint.limit(axis), target) : target,
                            spin.get(axis.component()),
                            stiffness,
                            damping,
                            Double.POSITIVE_INFINITY)));
        }
    }

    /** A hinge's limits may reach past half a turn. */
    private static double within(Limit limit, double angle) {
        double middle = limit.isFree() ? 0 : (limit.min() + limit.max()) / 2;
        return middle + Rotations.wrap(angle - middle);
    }
}
