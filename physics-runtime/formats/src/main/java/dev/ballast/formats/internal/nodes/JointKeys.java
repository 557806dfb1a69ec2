package dev.ballast.formats.internal.nodes;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.component.Joint;
import dev.ballast.component.SixDof;
import dev.ballast.formats.internal.draft.Tidy;
import dev.ballast.scene.Component;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Writes a joint's freedoms as the plainest kind of joint that has them. */
final class JointKeys {
    private static final int TWIST = Freedoms.ANGULAR;

    /** In the joint's own frame, whose X is the main axis. */
    private final List<Freedom> axes;

    private final int main;
    private final Consumer<String> note;

    private JointKeys(Freedoms freedoms, Consumer<String> note) {
        this.note = note;
        List<Freedom> inFile = freedoms.axes();
        main = freedoms.coneAxis().orElseGet(() -> mainAxisOf(inFile));
        axes = Stream.of(0, TWIST)
                .flatMap(first -> turned(inFile.subList(first, first + 3)).stream())
                .toList();
    }

    static Component of(Freedoms freedoms, Consumer<String> note) {
        Optional<Freedom> distance = freedoms.distanceAlone();
        if (distance.isPresent()) {
            return alongOne(kind(JointKind.DISTANCE), distance.get(), false)
                    .with(Joint.COMPLIANCE, distance.get().compliance());
        }
        freedoms.squareOff();
        double friction = freedoms.takeFriction();
        return new JointKeys(freedoms, note)
                .write(freedoms.coneAxis().isPresent())
                .with(Joint.FRICTION, friction);
    }

    /** Returns a joint that is no {@code sixDof} as it is with its two ends exchanged. */
    static Component reversed(Component joint) {
        if (joint.get(Joint.KIND) == JointKind.DISTANCE) {
            return joint;
        }
        Component result = joint.with(Joint.MOTOR_SPEED, 0 - joint.get(Joint.MOTOR_SPEED));
        for (Property<Interval> key : List.of(Joint.LIMITS, Joint.TWIST_LIMITS)) {
            result = joint.isSet(key)
                    ? result.with(
                            key,
                            new Interval(
                                    0 - joint.get(key).max(), 0 - joint.get(key).min()))
                    : result;
        }
        return joint.isSet(Joint.MOTOR_TARGET)
                ? result.with(Joint.MOTOR_TARGET, new Vector3d().sub(joint.get(Joint.MOTOR_TARGET)))
                : result;
    }

    /** Ballast twists about X and swings about the others. So X goes to the odd one out, or else to the freest. */
    private static int mainAxisOf(List<Freedom> axes) {
        int first = axes.subList(TWIST, 6).stream().allMatch(Freedom::isPinned) ? 0 : TWIST;
        List<Freedom> three = axes.subList(first, first + 3);
        List<Integer> locked = IntStream.range(0, 3)
                .filter(axis -> three.get(axis).limit().isLocked())
                .boxed()
                .toList();
        if (locked.size() == 1) {
            return first == 0 ? 0 : locked.get(0);
        }
        if (locked.isEmpty() && three.stream().noneMatch(axis -> axis.limit().isFree())) {
            // Engines that limit all three twist about X too.
            return 0;
        }
        ToDoubleFunction<Integer> merit = axis -> three.get(axis).limit().isLocked()
                ? -1
                : (three.get((axis + 1) % 3).isEven()
                                        && three.get((axis + 2) % 3).isEven()
                                ? 2
                                : 0)
                        + (three.get((axis + 1) % 3).equals(three.get((axis + 2) % 3)) ? 1 : 0);
        return Stream.of(0, 1, 2)
                .max(Comparator.comparingDouble(merit).thenComparing(Comparator.reverseOrder()))
                .orElseThrow();
    }

    /** A joint's frame is its entity's, turned the shortest way to put X on the axis. */
    private List<Freedom> turned(List<Freedom> three) {
        return switch (main) {
            case 1 -> List.of(three.get(1), three.get(0).reversed(), three.get(2));
            case 2 -> List.of(three.get(2), three.get(1), three.get(0).reversed());
            default -> three;
        };
    }

    private Component write(boolean cone) {
        List<Integer> open = IntStream.range(0, 6)
                .filter(axis -> !axes.get(axis).isPinned())
                .boxed()
                .toList();
        if (open.isEmpty()) {
            return kind(JointKind.FIXED);
        }
        if (!cone
                && Stream.of(4, 5).map(axis -> axes.get(axis).limit()).noneMatch(Limit::isLocked)
                && !Stream.of(4, 5).allMatch(axis -> axes.get(axis).limit().isFree())) {
            note.accept("Separate limits on a joint's two swings became one oval cone.");
        }
        Component joint;
        if ((open.equals(List.of(0)) || open.equals(List.of(TWIST)))
                && axes.get(open.get(0)).drive().map(Freedom.Drive::isSimple).orElse(true)) {
            boolean angular = open.get(0) == TWIST;
            joint = alongOne(kind(angular ? JointKind.REVOLUTE : JointKind.PRISMATIC), axes.get(open.get(0)), angular);
        } else if (open.get(0) >= TWIST
                && axes.get(4).isEven()
                && axes.get(5).isEven()
                && axes.stream().allMatch(axis -> axis.drive().isEmpty())) {
            joint = ball();
        } else {
            joint = sixAxes();
        }
        return joint.with(Joint.AXIS, new Vector3d().setComponent(main, 1)).with(Joint.COMPLIANCE, compliance());
    }

    private static Component alongOne(Component bare, Freedom freedom, boolean angular) {
        Component joint = limited(bare, Joint.LIMITS, freedom, angular);
        return freedom.drive()
                .map(drive -> {
                    Component driven = joint.with(Joint.MOTOR_MAX_FORCE, drive.maxForce())
                            .with(Joint.MOTOR_DAMPING, drive.isRigid() ? 0 : drive.damping());
                    return drive.stiffness() == 0
                            ? driven.with(Joint.MOTOR_SPEED, tidy(drive.speed(), angular))
                            : driven.with(Joint.MOTOR_TARGET, new Vector3d(tidy(drive.target(), angular), 0, 0))
                                    .with(Joint.MOTOR_STIFFNESS, drive.stiffness());
                })
                .orElse(joint);
    }

    private Component ball() {
        Component joint = limited(kind(JointKind.SPHERICAL), Joint.TWIST_LIMITS, axes.get(TWIST), true);
        Vector2d swing =
                new Vector2d(axes.get(4).limit().max(), axes.get(5).limit().max()).min(new Vector2d(Math.PI));
        return swing.equals(Math.PI, Math.PI)
                ? joint
                : joint.with(Joint.SWING_LIMIT, swing.set(Tidy.angle(swing.x), Tidy.angle(swing.y)));
    }

    private Component sixAxes() {
        Component joint = kind(JointKind.SIX_DOF);
        for (JointAxis axis : JointAxis.values()) {
            boolean angular = axis.isAngular();
            Freedom freedom = axes.get(axis.component() + (angular ? TWIST : 0));
            joint = limited(joint, SixDof.limit(axis), freedom, angular);
            if (freedom.drive().isPresent()) {
                Freedom.Drive drive = freedom.drive().get();
                SixDof.Drives keys = angular ? SixDof.ANGULAR_DRIVES : SixDof.LINEAR_DRIVES;
                for (Map.Entry<Property<Vector3dc>, Double> value : Map.of(
                                keys.maxForce(),
                                drive.maxForce(),
                                keys.target(),
                                tidy(drive.target(), angular),
                                keys.speed(),
                                tidy(drive.speed(), angular),
                                keys.stiffness(),
                                drive.stiffness(),
                                keys.damping(),
                                drive.damping())
                        .entrySet()) {
                    joint = joint.with(
                            value.getKey(),
                            new Vector3d(joint.get(value.getKey())).setComponent(axis.component(), value.getValue()));
                }
            }
        }
        return joint;
    }

    private double compliance() {
        DoubleSummaryStatistics all = axes.stream()
                .filter(axis -> !axis.limit().isLocked() && !axis.limit().isFree())
                .mapToDouble(Freedom::compliance)
                .summaryStatistics();
        if (all.getMin() < all.getMax()) {
            note.accept("A joint has one softness for all its limits, so the hardest was taken.");
        }
        return all.getCount() == 0 ? 0 : all.getMin();
    }

    private static Component limited(Component joint, Property<Interval> key, Freedom freedom, boolean angular) {
        Limit limit = freedom.limit();
        return limit.isFree() || (angular && limit.max() - limit.min() >= 2 * Math.PI - 1e-6)
                ? joint
                : joint.with(key, intervalOf(limit, angular));
    }

    private static Interval intervalOf(Limit limit, boolean angular) {
        return new Interval(tidy(limit.min(), angular), tidy(limit.max(), angular));
    }

    private static double tidy(double value, boolean angular) {
        return angular ? Tidy.angle(value) : value;
    }

    private static Component kind(JointKind kind) {
        return Component.named(Joint.COMPONENT.name()).with(Joint.KIND, kind);
    }
}
