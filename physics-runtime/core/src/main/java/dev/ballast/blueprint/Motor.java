package dev.ballast.blueprint;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What a joint's author asked to push one axis with. Positions are in metres or radians. */
public final class Motor {
    static final Motor NONE = new Motor(0, 0, null, 0, 0, Double.POSITIVE_INFINITY);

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

    /** Returns the most that it pushes with; 0 where there is no motor. */
    public double maxForce() {
        return maxForce;
    }

    /** Returns the speed that it aims at. */
    public double speed() {
        return speed;
    }

    /** Returns the position that it aims at. Where a joint swings, the three angular ones are a rotation vector. */
    public OptionalDouble target() {
        return target == null ? OptionalDouble.empty() : OptionalDouble.of(target);
    }

    /** Returns the spring's stiffness. With a target and none, the motor is a servo. */
    public double stiffness() {
        return stiffness;
    }

    /** Returns the damping. With no target and none, the motor holds its speed exactly. */
    public double damping() {
        return damping;
    }

    /** Returns the fastest that it goes to its target. */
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
