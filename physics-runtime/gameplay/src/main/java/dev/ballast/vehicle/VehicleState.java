package dev.ballast.vehicle;

/** What a vehicle is doing at one moment. Only the runtime implements it. */
public interface VehicleState {
    /** Returns its speed along its own +Z, in m/s. */
    double speed();

    /** Returns the steering angle in radians, which is positive to the left. */
    double steering();

    int wheelsOnGround();

    /** Returns how many of its tyres have lost their grip. */
    int wheelsSliding();
}
