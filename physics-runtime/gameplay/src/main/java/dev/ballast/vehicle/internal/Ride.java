package dev.ballast.vehicle.internal;

import dev.ballast.simulation.LiveValues;
import dev.ballast.vehicle.VehicleState;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that a vehicle carries from step to step. */
record Ride(double speed, double steering, List<Wheel> wheels) implements VehicleState, LiveValues {
    /**
     * One wheel.
     *
     * @param length how far it hangs below its mount
     * @param rolled how far it has turned, in radians
     */
    record Wheel(double length, double rolled, boolean grounded, boolean sliding) {}

    static Ride parked(Chassis chassis, double gravity) {
        return new Ride(
                0, 0, Collections.nCopies(Chassis.WHEELS, new Wheel(chassis.restLength(gravity), 0, false, false)));
    }

    @Override
    public int wheelsOnGround() {
        return (int) wheels.stream().filter(Wheel::grounded).count();
    }

    @Override
    public int wheelsSliding() {
        return (int) wheels.stream().filter(Wheel::sliding).count();
    }

    @Override
    public Map<String, String> liveValues() {
        Map<String, String> values = new LinkedHashMap<>();
        values.put("Road speed", Math.round(3.6 * speed) + " km/h");
        values.put(
                "Steering",
                Math.round(Math.toDegrees(Math.abs(steering))) + "°"
                        + (steering > 0 ? " left" : steering < 0 ? " right" : ""));
        values.put("Wheels", wheelsOnGround() + " on the ground, " + wheelsSliding() + " sliding");
        return values;
    }
}
