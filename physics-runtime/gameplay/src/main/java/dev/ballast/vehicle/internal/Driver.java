package dev.ballast.vehicle.internal;

import dev.ballast.feature.internal.Carrier;
import dev.ballast.feature.internal.Derived;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import dev.ballast.vehicle.Vehicle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Springs, steers and drives one vehicle. */
final class Driver implements Behaviour {
    private static final int ITERATIONS = 8;
    private static final double SECONDS_TO_FULL_LOCK = 0.3;
    /** Steering may ask this much of the tyres' grip. */
    private static final double DARING = 0.9;
    /** The cosine of the steepest ground, against the vehicle's own up, that a wheel stands on. */
    private static final double STEEPEST = 0.3;

    private final String id;
    private final Derived<Optional<Chassis>> builds;
    private Optional<Ride> ride = Optional.empty();

    Driver(String id) {
        this.id = id;
        builds = new Derived<>(blueprint -> Chassis.of(blueprint, id));
    }

    @Override
    public void beforeSolve(Simulation simulation) {
        if (!simulation.isStripped(id)) {
            builds.from(simulation.blueprint())
                    .ifPresent(
                            chassis -> Carrier.of(simulation, id).ifPresent(body -> drive(chassis, body, simulation)));
        }
    }

    @Override
    public Optional<Object> saveState() {
        return ride.map(Object.class::cast);
    }

    @Override
    public void restoreState(Object state) {
        ride = Optional.of((Ride) state);
    }

    @Override
    public Optional<List<Object>> exportState() {
        return ride.map(now -> List.of(now.steering()));
    }

    /** The next step finds the wheels anew. */
    @Override
    public void importState(List<?> stored) {
        ride = Optional.of(new Ride(
                0, (Double) stored.get(0), Collections.nCopies(Chassis.WHEELS, new Ride.Wheel(0, 0, false, false))));
    }

    private void drive(Chassis chassis, Carrier body, Simulation simulation) {
        double seconds = simulation.stepSeconds();
        Vector3dc gravity = body.gravityIn(simulation.blueprint());
        Controls controls = simulation.controls(chassis.entity().get(Vehicle.PLAYER));
        Ride before = ride.orElseGet(() -> Ride.parked(chassis, gravity.length()));
        SortedMap<Integer, Tyre> tyres = touchGround(chassis, body, before.steering(), simulation);
        double speed = tyres.values().stream()
                .mapToDouble(tyre -> tyre.rollingSpeed(body))
                .average()
                .orElseGet(() -> body.state()
                        .pose()
                        .rotate(new Vector3d(0, 0, 1))
                        .dot(body.state().linearVelocity()));
        boolean handbrake = controls.isHeld(Controls.JUMP);
        Pedals pedals = Pedals.of(chassis, controls.forward(), speed);

        Momentum momentum = new Momentum(body, gravity.mul(seconds, new Vector3d()));
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            tyres.values().forEach(tyre -> tyre.carry(momentum));
            tyres.forEach((wheel, tyre) -> {
                Pedals own = handbrake && !Chassis.isFront(wheel) ? Pedals.LOCKED : pedals;
                tyre.grip(momentum, own, own.driving() ? chassis.driveOf(wheel) : 1.0 / Chassis.WHEELS);
            });
        }
        momentum.applyIn(simulation);
        tyres.values().forEach(tyre -> tyre.pressOnGround(simulation));
        if (controls.wasPressed(Controls.USE) && isStranded(body, tyres.size(), simulation)) {
            putBackOnWheels(chassis, body.state().pose(), simulation);
        }

        List<Ride.Wheel> wheels = new ArrayList<>();
        for (int wheel = 0; wheel < Chassis.WHEELS; wheel++) {
            Optional<Tyre> tyre = Optional.ofNullable(tyres.get(wheel));
            double rolled = handbrake && !Chassis.isFront(wheel) ? 0 : speed * seconds / chassis.radius();
            wheels.add(new Ride.Wheel(
                    Math.max(0, tyre.map(Tyre::length).orElse(chassis.travel())),
                    Rotations.wrap(before.wheels().get(wheel).rolled() + rolled),
                    tyre.isPresent(),
                    tyre.filter(Tyre::isSliding).isPresent()));
        }
        double cornering = DARING
                * gravity.length()
                * tyres.values().stream().mapToDouble(Tyre::friction).average().orElse(1);
        ride = Optional.of(new Ride(
                speed,
                steered(chassis, before.steering(), -controls.right(), speed, cornering, seconds),
                List.copyOf(wheels)));
    }

    /** Returns the wheels that stand on something, by their numbers. */
    private static SortedMap<Integer, Tyre> touchGround(
            Chassis chassis, Carrier body, double steering, Simulation simulation) {
        Pose pose = body.state().pose();
        Vector3dc down = pose.rotate(new Vector3d(0, -1, 0));
        List<Optional<Hit>> hits = simulation
                .queries(Dimension.THREE_D)
                .castRays(
                        chassis.mounts().stream()
                                .map(mount -> Ray.of(pose.transform(mount), down, chassis.travel() + chassis.radius()))
                                .toList(),
                        chassis.filter());
        SortedMap<Integer, Tyre> tyres = new TreeMap<>();
        IntStream.range(0, Chassis.WHEELS)
                .forEach(wheel -> hits.get(wheel)
                        .filter(hit -> -hit.normal().dot(down) > STEEPEST)
                        .ifPresent(hit -> {
                            Vector3dc axle =
                                    pose.rotate(new Vector3d(1, 0, 0).rotateY(chassis.angleOf(wheel, steering)));
                            tyres.put(wheel, new Tyre(chassis, body, hit, axle, simulation));
                        }));
        return tyres;
    }

    /** Turns toward a share of the lock that gives at most some sideways acceleration. */
    private static double steered(
            Chassis chassis, double steering, double share, double speed, double cornering, double seconds) {
        double lock = Math.min(
                chassis.get(Vehicle.STEER_ANGLE), Math.atan2(chassis.wheelbase() * cornering + 1e-9, speed * speed));
        double most = Math.max(lock, Math.abs(steering)) * seconds / SECONDS_TO_FULL_LOCK;
        return steering + Math.max(-most, Math.min(most, share * lock - steering));
    }

    private boolean isStranded(Carrier body, int wheelsOnGround, Simulation simulation) {
        return wheelsOnGround < Chassis.WHEELS
                && body.state().linearVelocity().length() < 2
                && !simulation.contacts(id).isEmpty();
    }

    private void putBackOnWheels(Chassis chassis, Pose pose, Simulation simulation) {
        Vector3dc ahead = pose.rotate(new Vector3d(0, 0, 1));
        Vector3dc above = pose.position().add(0, chassis.travel() + 2 * chassis.radius(), 0, new Vector3d());
        simulation.push(Command.teleport(
                id, Pose.of(above, Rotations.about(0, 1, 0, Math.atan2(ahead.x(), ahead.z())))));
        simulation.push(Command.setLinearVelocity(id, new Vector3d()));
        simulation.push(Command.setAngularVelocity(id, new Vector3d()));
    }
}
