package dev.ballast.backend;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What pushes one axis of a joint during one step. The runtime makes motors, springs, soft limits and friction of it.
 * The force, or torque, is {@code stiffness·(offset − Δx) + damping·(speed − v)}, held within {@code ±maxForce}, where Δx
 * is how far the axis moves in the step and v is its velocity at the end. Solve it implicitly: it may be very stiff.
 * It is immutable.
 */
public final class Drive {
    public static final Drive OFF = rigid(0, 0);

    private final double offset;
    private final double speed;
    private final double stiffness;
    private final double damping;
    private final double maxForce;

    private Drive(double offset, double speed, double stiffness, double damping, double maxForce) {
        this.offset = offset;
        this.speed = speed;
        this.stiffness = stiffness;
        this.damping = damping;
        this.maxForce = maxForce;
    }

    /** Returns a spring with a damper. Each number is in the unit of the method of its name. */
    public static Drive of(double offset, double speed, double stiffness, double damping, double maxForce) {
        return new Drive(offset, speed, stiffness, damping, maxForce);
    }

    /** Returns a motor that holds a speed, in m/s or rad/s, exactly while a force, in N or N·m, is enough. It has infinite damping, and no stiffness. */
    public static Drive rigid(double speed, double maxForce) {
        return new Drive(0, speed, 0, Double.POSITIVE_INFINITY, maxForce);
    }

    /** Returns the way from the axis's position at the start of the step to the target, in metres or radians. */
    public double offset() {
        return offset;
    }

    /** Returns the speed that it aims at, in m/s or rad/s. */
    public double speed() {
        return speed;
    }

    /** Returns the stiffness, in N/m or N·m/rad. */
    public double stiffness() {
        return stiffness;
    }

    /** Returns the damping, in N·s/m or N·m·s/rad; infinite for a {@link #rigid} motor. */
    public double damping() {
        return damping;
    }

    /** Returns the most that it pushes with, in N or N·m, which may be infinite. */
    public double maxForce() {
        return maxForce;
    }

    public boolean isOff() {
        return maxForce == 0;
    }

    public boolean isRigid() {
        return damping == Double.POSITIVE_INFINITY;
    }

    /** Returns the velocity at the end of a step at which the drive pushes with no force. */
    public double restSpeed(double stepSeconds) {
        return isRigid() ? speed : (stiffness * offset + damping * speed) / resistance(stepSeconds);
    }

    /** Returns the force for each unit of velocity short of {@link #restSpeed}; infinite for a rigid motor. */
    public double resistance(double stepSeconds) {
        return stiffness * stepSeconds + damping;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Drive drive
                && Double.compare(offset, drive.offset) == 0
                && Double.compare(speed, drive.speed) == 0
                && Double.compare(stiffness, drive.stiffness) == 0
                && Double.compare(damping, drive.damping) == 0
                && Double.compare(maxForce, drive.maxForce) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(offset, speed, stiffness, damping, maxForce);
    }

    @Override
    public String toString() {
        return "Drive[offset=" + offset + ", speed=" + speed + ", stiffness=" + stiffness + ", damping=" + damping
                + ", maxForce=" + maxForce + "]";
    }
}
