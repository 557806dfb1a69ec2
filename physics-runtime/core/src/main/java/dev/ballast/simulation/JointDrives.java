package dev.ballast.simulation;

import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.backend.World;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.Motor;
import dev.ballast.geometry.Rotations;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** Steers one joint's drives before each solve, so that motors, soft limits and friction mean the same on every engine. */
final class JointDrives {
    private static final List<JointAxis> ANGULAR =
            List.of(JointAxis.ANGULAR_X, JointAxis.ANGULAR_Y, JointAxis.ANGULAR_Z);
    private static final double STANDSTILL = 1e-3;

    private final LiveJoint joint;
    private final JointPlan plan;
    private final CentredJoint definition;
    private final boolean swings;
    private final Quaterniondc secondFrameTurn;
    private final Map<JointAxis, Drive> sent = new EnumMap<>(JointAxis.class);

    private boolean steeredAsleep;

    JointDrives(LiveJoint joint, CentredJoint definition) {
        this.joint = joint;
        this.plan = joint.plan;
        this.definition = definition;
        swings = onlyTurn(plan).isEmpty();
        secondFrameTurn = definition.secondFrameTurn();
        Stream.of(JointAxis.values()).filter(definition::isDriven).forEach(axis -> sent.put(axis, Drive.OFF));
    }

    /** Returns the one angular axis that a joint can turn about, if it has just one. */
    static Optional<JointAxis> onlyTurn(JointPlan plan) {
        List<JointAxis> moving = ANGULAR.stream()
                .filter(axis -> !plan.limit(axis).isLocked() || plan.compliance(axis) > 0)
                .toList();
        return moving.size() == 1 ? Optional.of(moving.get(0)) : Optional.empty();
    }

    boolean isEmpty() {
        return sent.isEmpty();
    }

    /** Tells whether a motor is running, however slowly, so that the bodies must not sleep. */
    boolean isRunning() {
        return sent.entrySet().stream()
                .anyMatch(drive -> isRunning(
                        definition.authored(drive.getKey()),
                        Math.abs(drive.getValue().speed())));
    }

    private boolean isRunning(JointAxis axis, double speed) {
        Motor motor = joint.motor(axis);
        return speed > STANDSTILL
                && (motor.target().isEmpty() || speed == motor.topSpeed() || joint.commanded.containsKey(axis));
    }

    /** A sleeping joint is steered once, so that its drives follow from its state alone, as those of a restored copy do. */
    void steer(World world, double seconds) {
        boolean asleep = !joint.isAwake();
        if (asleep && steeredAsleep) {
            return;
        }
        steeredAsleep = asleep;
        JointMotion motion = new JointMotion(joint, secondFrameTurn);
        for (Map.Entry<JointAxis, Drive> last : sent.entrySet()) {
            Drive drive = driveFor(definition.authored(last.getKey()), motion, seconds);
            if (!drive.equals(last.getValue())) {
                world.setDrive(joint.slot, last.getKey(), drive);
                last.setValue(drive);
            }
        }
    }

    private Drive driveFor(JointAxis axis, JointMotion motion, double seconds) {
        double velocity = motion.velocity(axis);
        Limit limit = plan.kind() == JointKind.DISTANCE ? plan.distance() : plan.limit(axis);
        double position = axis.isAngular() ? nearMiddle(motion.angle(axis), limit) : motion.travel(axis);
        Motor motor = joint.motor(axis);
        DriveMix mix = new DriveMix(velocity, motion.inertia(axis), seconds)
                .motor(motor, speedOf(axis), motor.target().isEmpty() ? 0 : wayToTarget(axis, position, limit, motion))
                .friction(plan.friction(axis));
        if (plan.compliance(axis) > 0 && isInCone(axis)) {
            coneExcess(motion).ifPresent(excess -> mix.softLimit(-excess.get(axis.component()), plan.compliance(axis)));
        } else if (plan.compliance(axis) > 0) {
            // Looking a step ahead keeps a stiff limit from being passed by a whole step's travel.
            double outside = limit.excess(position) != 0 || limit.isLocked() ? position : position + velocity * seconds;
            if (limit.excess(outside) != 0 || limit.isLocked()) {
                mix.softLimit(outside - limit.excess(outside) - position, plan.compliance(axis));
            }
        }
        return mix.drive();
    }

    /** Commanded speeds are about the axes of the plan's second frame, and drives push about the backend's. */
    private double speedOf(JointAxis axis) {
        if (!axis.isAngular() || !swings || !joint.commanded.containsKey(axis)) {
            return joint.motor(axis).speed();
        }
        Vector3d spin = new Vector3d();
        ANGULAR.forEach(
                each -> spin.setComponent(each.component(), joint.motor(each).speed()));
        return secondFrameTurn.transformInverse(spin).get(axis.component());
    }

    private double wayToTarget(JointAxis axis, double position, Limit limit, JointMotion motion) {
        double target = joint.motor(axis).target().orElseThrow();
        if (!axis.isAngular() || !swings) {
            return axis.isAngular() && limit.isFree() ? Rotations.wrap(target - position) : target - position;
        }
        Vector3d wanted = Rotations.toVector(motion.rotation());
        ANGULAR.forEach(
                each -> joint.motor(each).target().ifPresent(angle -> wanted.setComponent(each.component(), angle)));
        Vector3d way = Rotations.toVector(
                motion.rotation().conjugate(new Quaterniond()).mul(Rotations.fromVector(wanted)));
        return secondFrameTurn.transformInverse(way).get(axis.component());
    }

    private boolean isInCone(JointAxis axis) {
        return swings
                && axis.isAngular()
                && axis != JointAxis.ANGULAR_X
                && Stream.of(JointAxis.ANGULAR_Y, JointAxis.ANGULAR_Z)
                        .map(plan::limit)
                        .noneMatch(limit -> limit.isFree() || limit.isLocked());
    }

    /** Returns how far the swing lies outside its cone, about the axes that the drives push about. */
    private Optional<Vector3d> coneExcess(JointMotion motion) {
        Limit y = plan.limit(JointAxis.ANGULAR_Y);
        Limit z = plan.limit(JointAxis.ANGULAR_Z);
        Vector3d swing = new Vector3d(
                0,
                motion.angle(JointAxis.ANGULAR_Y) - (y.min() + y.max()) / 2,
                motion.angle(JointAxis.ANGULAR_Z) - (z.min() + z.max()) / 2);
        double reach = 2 * Math.hypot(swing.y / (y.max() - y.min()), swing.z / (z.max() - z.min()));
        return reach <= 1
                ? Optional.empty()
                : Optional.of(
                        secondFrameTurn.transformInverse(motion.rotation().transformInverse(swing.mul(1 - 1 / reach))));
    }

    private static double nearMiddle(double angle, Limit limit) {
        double middle = limit.isFree() ? 0 : (limit.min() + limit.max()) / 2;
        return middle + Rotations.wrap(angle - middle);
    }
}
