package dev.ballast.blueprint;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.component.Joint;
import dev.ballast.component.SixDof;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Component;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Spreads a joint kind's keys over the six axes. In 2D, the axes that do not exist are locked. */
final class JointAxes {
    private static final List<JointAxis> LINEAR = List.of(JointAxis.LINEAR_X, JointAxis.LINEAR_Y, JointAxis.LINEAR_Z);
    private static final List<JointAxis> ANGULAR =
            List.of(JointAxis.ANGULAR_X, JointAxis.ANGULAR_Y, JointAxis.ANGULAR_Z);

    /** The axes that count the other way in a mirrored joint, whose frames have their Y reversed to stay right-handed. */
    private static final Set<JointAxis> REVERSED_BY_MIRROR =
            Set.of(JointAxis.LINEAR_Y, JointAxis.ANGULAR_X, JointAxis.ANGULAR_Z);

    private static final double WHOLE_TURN = 2 * Math.PI;
    private static final double ROUNDING = 1e-6;

    /**
     * One axis. A distance joint's motor, friction and compliance are on X, which stands for the line between the anchors.
     *
     * @param reversed whether the limit and the motor are the keys negated
     */
    record Setup(Limit limit, Motor motor, double friction, double compliance, boolean reversed) {
        static final Setup LOCKED = new Setup(Limit.LOCKED, Motor.NONE, 0, 0, false);
        static final Setup FREE = new Setup(Limit.FREE, Motor.NONE, 0, 0, false);

        Setup reverse() {
            return new Setup(
                    new Limit(0 - limit.max(), 0 - limit.min()), motor.reversed(), friction, compliance, !reversed);
        }
    }

    private final Component joint;
    private final Dimension dimension;
    private final Map<JointAxis, Setup> axes = new EnumMap<>(JointAxis.class);
    private final List<Property<Interval>> overlong = new ArrayList<>();

    private JointAxes(Component joint, Dimension dimension) {
        this.joint = joint;
        this.dimension = dimension;
    }

    /** Sets up every axis. {@code axis} is the joint's axis in the world. */
    static JointAxes of(Component joint, Dimension dimension, Vector3dc axis, boolean mirrored) {
        JointAxes builder = new JointAxes(joint, dimension);
        builder.open(axis);
        for (JointAxis each : JointAxis.values()) {
            builder.axes.compute(
                    each,
                    (unused, setup) -> setup == null || !each.existsIn(dimension)
                            ? Setup.LOCKED
                            : mirrored && REVERSED_BY_MIRROR.contains(each) ? setup.reverse() : setup);
        }
        return builder;
    }

    Map<JointAxis, Setup> setups() {
        return axes;
    }

    /** Returns the keys whose angles lie more than a whole turn apart. */
    List<Property<Interval>> overlongLimits() {
        return overlong;
    }

    private void open(Vector3dc axis) {
        JointAxis turn = dimension == Dimension.TWO_D ? JointAxis.ANGULAR_Z : JointAxis.ANGULAR_X;
        Double target = joint.find(Joint.MOTOR_TARGET).map(Vector3dc::x).orElse(null);
        switch (joint.get(Joint.KIND)) {
            case FIXED -> {}
            case REVOLUTE -> set(turn, angles(Joint.LIMITS), motor(target, true));
            case PRISMATIC -> set(JointAxis.LINEAR_X, limit(Joint.LIMITS), motor(target, true));
            case DISTANCE -> {
                Stream.of(JointAxis.values()).forEach(each -> axes.put(each, Setup.FREE));
                set(JointAxis.LINEAR_X, Limit.FREE, motor(target, true));
            }
            case SPHERICAL -> openSpherical(turn, axis);
            case SIX_DOF -> {
                LINEAR.forEach(each -> set(each, limit(SixDof.limit(each)), drive(SixDof.LINEAR_DRIVES, each)));
                ANGULAR.forEach(each -> set(each, angles(SixDof.limit(each)), drive(SixDof.ANGULAR_DRIVES, each)));
            }
        }
    }

    private void openSpherical(JointAxis turn, Vector3dc axis) {
        Vector2dc swing = joint.find(Joint.SWING_LIMIT).orElse(new Vector2d(Math.PI));
        Optional<Vector3dc> angles = joint.find(Joint.MOTOR_TARGET);
        if (dimension == Dimension.TWO_D) {
            // The one turn is a twist about an axis that points out of the plane, and a swing of one that lies in it.
            boolean twists = Math.abs(axis.z()) >= Math.sqrt(0.5);
            Double target = angles.map(turned -> turned.y() == 0 && turned.z() == 0 ? turned.x() : turned.z())
                    .orElse(null);
            set(turn, twists ? angles(Joint.TWIST_LIMITS) : Limit.within(swing.y()), motor(target, true));
            if (twists && axis.z() < 0) {
                axes.computeIfPresent(turn, (unused, setup) -> setup.reverse());
            }
            return;
        }
        Optional<Vector3d> target =
                angles.map(turned -> Rotations.toVector(Rotations.fromAngles(turned.x(), turned.y(), turned.z())));
        List<Limit> limits = List.of(angles(Joint.TWIST_LIMITS), Limit.within(swing.x()), Limit.within(swing.y()));
        for (JointAxis each : ANGULAR) {
            set(
                    each,
                    limits.get(each.component()),
                    motor(target.map(vector -> vector.get(each.component())).orElse(null), each == turn));
        }
    }

    private void set(JointAxis axis, Limit limit, Motor motor) {
        // A range of a whole turn or more stops nothing, since angles are measured within one turn.
        boolean wholeTurn = axis.isAngular() && limit.max() - limit.min() >= WHOLE_TURN - ROUNDING;
        boolean pinned = limit.isLocked() && joint.get(Joint.KIND) == JointKind.SIX_DOF;
        axes.put(
                axis,
                pinned
                        ? new Setup(limit, Motor.NONE, 0, 0, false)
                        : new Setup(
                                wholeTurn ? Limit.FREE : limit,
                                motor,
                                joint.get(Joint.FRICTION),
                                joint.get(Joint.COMPLIANCE),
                                false));
    }

    private Limit angles(Property<Interval> key) {
        Limit limit = limit(key);
        if (!limit.isFree() && limit.max() - limit.min() > WHOLE_TURN + ROUNDING && key.appliesTo(joint, dimension)) {
            overlong.add(key);
        }
        return limit;
    }

    private Limit limit(Property<Interval> key) {
        return joint.find(key).map(range -> new Limit(range.min(), range.max())).orElse(Limit.FREE);
    }

    private Motor motor(@Nullable Double target, boolean aboutMainAxis) {
        double maxForce = joint.get(Joint.MOTOR_MAX_FORCE);
        double speed = joint.get(Joint.MOTOR_SPEED);
        double damping = joint.get(Joint.MOTOR_DAMPING);
        if (maxForce == 0) {
            return Motor.NONE;
        }
        return target == null
                ? new Motor(maxForce, aboutMainAxis ? speed : 0, null, 0, damping, Double.POSITIVE_INFINITY)
                : new Motor(
                        maxForce,
                        0,
                        target,
                        joint.get(Joint.MOTOR_STIFFNESS),
                        damping,
                        speed == 0 ? Double.POSITIVE_INFINITY : Math.abs(speed));
    }

    private Motor drive(SixDof.Drives drives, JointAxis axis) {
        ToDoubleFunction<Property<Vector3dc>> value = key -> joint.get(key).get(axis.component());
        double maxForce = value.applyAsDouble(drives.maxForce());
        double stiffness = value.applyAsDouble(drives.stiffness());
        Double target = stiffness > 0 ? value.applyAsDouble(drives.target()) : null;
        return maxForce == 0
                ? Motor.NONE
                : new Motor(
                        maxForce,
                        value.applyAsDouble(drives.speed()),
                        target,
                        stiffness,
                        value.applyAsDouble(drives.damping()),
                        Double.POSITIVE_INFINITY);
    }
}
