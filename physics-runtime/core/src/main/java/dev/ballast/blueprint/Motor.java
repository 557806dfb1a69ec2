package dev.ballast.blueprint;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What pushes one axis of a joint. Positions are in metres or radians. */
public final class Motor {
    static final Motor NONE = new Motor(0, 0, null, 0, 0, Double.POSITIVE_INFINITY);

    private static final double FARTHEST = 1e7;
    private static final double FASTEST = 1e5;
    private static final double STIFFEST = 1e12;

    private final List<Object> values;
    private final double maxForce;
    private final double speed;
    private final @Nullable Double target;
    private final double stiffness;
    private final double damping;
    private final double topSpeed;

    Motor(double maxForce, double speed, @Nullable Double target, double stiffness, double damping, double topSpeed) {
        this.maxForce = maxForce;
        this.speed = speed;
        this.target = target;
        this.stiffness = stiffness;
        this.damping = damping;
        this.topSpeed = topSpeed;
        values = List.of(maxForce, speed, Optional.ofNullable(target), stiffness, damping, topSpeed);
    }

    /** Returns a motor that holds a speed, in m/s or rad/s, with no more than a force, in N or N·m, which may be infinite. */
    public static Motor atSpeed(double speed, double maxForce) {
        return new Motor(
                checked("force", maxForce, 0, Double.POSITIVE_INFINITY),
                checked("speed", speed, -FASTEST, FASTEST),
                null,
                0,
                0,
                Double.POSITIVE_INFINITY);
    }

    /** Returns a spring toward a target that moves at a speed. Its force is stiffness·(target − position) + damping·(speed − velocity), and each number is in the unit of the method of its name. */
    public static Motor spring(double target, double speed, double stiffness, double damping, double maxForce) {
        return new Motor(
                checked("force", maxForce, 0, Double.POSITIVE_INFINITY),
                checked("speed", speed, -FASTEST, FASTEST),
                checked("target", target, -FARTHEST, FARTHEST),
                checked("stiffness", stiffness, Double.MIN_VALUE, STIFFEST),
                checked("damping", damping, 0, STIFFEST),
                Double.POSITIVE_INFINITY);
    }

    private static double checked(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException("A motor's " + name + " cannot be " + value + ".");
        }
        return value;
    }

    /** Returns the most that it pushes with, in N or N·m; 0 where there is no motor. */
    public double maxForce() {
        return maxForce;
    }

    /** Returns the speed that it aims at, in m/s or rad/s. */
    public double speed() {
        return speed;
    }

    /** Returns the position that it aims at. Where a joint swings, the three angular ones are a rotation vector. */
    public OptionalDouble target() {
        return target == null ? OptionalDouble.empty() : OptionalDouble.of(target);
    }

    /** Returns the spring's stiffness, in N/m or N·m/rad. With a target and none, the motor is a servo. */
    public double stiffness() {
        return stiffness;
    }

    /** Returns the damping, in N·s/m or N·m·s/rad. With no target and none, the motor holds its speed exactly. */
    public double damping() {
        return damping;
    }

    /** Returns the fastest that it goes to its target, in m/s or rad/s. */
    public double topSpeed() {
        return topSpeed;
    }

    Motor reversed() {
        return new Motor(maxForce, 0 - speed, target == null ? null : 0 - target, stiffness, damping, topSpeed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Motor that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }
}
