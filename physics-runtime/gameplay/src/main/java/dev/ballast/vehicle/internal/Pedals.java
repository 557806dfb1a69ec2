package dev.ballast.vehicle.internal;

import dev.ballast.vehicle.Vehicle;

/**
 * What the driver asks of the wheels.
 *
 * @param speed what they are to roll at
 * @param least the hardest pull backward that may be used to get there, in m/s²
 * @param most the hardest pull forward
 * @param driving whether that pull is the engine's, which only the driven wheels have
 */
record Pedals(double speed, double least, double most, boolean driving) {
    static final Pedals LOCKED = holding(Double.POSITIVE_INFINITY);

    /** Below this speed it counts as standing: the brake becomes reverse, and with no pedal down it parks. */
    private static final double STANDING = 0.5;

    private static final double COASTING = 1;
    private static final double REVERSE_SHARE = 1 / 3.0;

    static Pedals of(Chassis chassis, double throttle, double speed) {
        boolean standing = Math.abs(speed) < STANDING;
        if (throttle == 0) {
            return holding(standing ? chassis.get(Vehicle.BRAKING) : COASTING);
        }
        if (!standing && throttle * speed < 0) {
            return holding(Math.abs(throttle) * chassis.get(Vehicle.BRAKING));
        }
        double pull = throttle * chassis.get(Vehicle.ACCELERATION);
        double top = chassis.get(Vehicle.TOP_SPEED);
        return throttle > 0 ? new Pedals(top, 0, pull, true) : new Pedals(-top * REVERSE_SHARE, pull, 0, true);
    }

    private static Pedals holding(double pull) {
        return new Pedals(0, -pull, pull, false);
    }
}
