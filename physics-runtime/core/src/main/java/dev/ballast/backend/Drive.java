package dev.ballast.backend;

/**
 * What pushes one axis of a joint during one step. The runtime makes motors, springs, soft limits and friction of it.
 * The force, or torque, is {@code stiffness·(offset − Δx) + damping·(speed − v)}, held within {@code ±maxForce}, where Δx
 * is how far the axis moves in the step and v is its velocity at the end. Solve it implicitly: it may be very stiff.
 *
 * @param offset the way from the axis's position at the start of the step to the target, in metres or radians
 * @param damping infinite for a rigid motor, which holds the speed exactly while it can and has no stiffness
 */
public record Drive(double offset, double speed, double stiffness, double damping, double maxForce) {
    public static final Drive OFF = rigid(0, 0);

    public static Drive rigid(double speed, double maxForce) {
        return new Drive(0, speed, 0, Double.POSITIVE_INFINITY, maxForce);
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
}
