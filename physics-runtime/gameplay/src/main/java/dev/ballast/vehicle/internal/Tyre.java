package dev.ballast.vehicle.internal;

import dev.ballast.backend.Material;
import dev.ballast.feature.internal.Carrier;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Simulation;
import dev.ballast.vehicle.Vehicle;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A wheel on the ground for one step. Its spring and its grip are solved as impulses, so they hold at any mass, stiffness and tick rate. */
final class Tyre {
    /** The share of an overrun of its travel that a step takes back, and the most speed that this may give. */
    private static final double RECOVERY = 0.2;

    private static final double FASTEST_RECOVERY = 1;
    /** A solver cannot hold up a light body under much more than this many times its mass. */
    private static final double HEAVIEST = 8;

    private final Chassis chassis;
    private final Hit ground;
    private final Optional<Carrier> carrier;
    private final double seconds;
    private final double friction;
    private final Vector3dc groundVelocity;
    private final Vector3dc ahead;
    private final Vector3dc aside;
    /** Where its grip acts. The nearer that is to the height of the centre of mass, the less the body leans. */
    private final Vector3dc lever;

    private double spring;
    private double stop;
    private double along;
    private double across;
    private boolean sliding;

    Tyre(Chassis chassis, Carrier body, Hit ground, Vector3dc axle, Simulation simulation) {
        this.chassis = chassis;
        this.ground = ground;
        seconds = simulation.stepSeconds();
        carrier = Carrier.of(simulation, ground.body());
        groundVelocity = carrier.map(under -> under.velocityAt(ground.point())).orElseGet(Vector3d::new);
        Material rubber = Material.of(chassis.get(Vehicle.GRIP), 0);
        friction = simulation
                .blueprint()
                .body(ground.body())
                .flatMap(plan -> plan.collider(ground.entity()))
                .map(collider -> rubber.frictionAgainst(collider.material()))
                .orElse(0.0);
        ahead = axle.cross(ground.normal(), new Vector3d()).normalize();
        aside = ground.normal().cross(ahead, new Vector3d());
        double height = body.center().sub(ground.point()).dot(ground.normal());
        lever = ground.point().fma(height * (1 - chassis.get(Vehicle.LEAN)), ground.normal(), new Vector3d());
    }

    /** Returns how far the wheel hangs below its mount, which is less than 0 beyond the end of its travel. */
    double length() {
        return ground.distance() - chassis.radius();
    }

    double friction() {
        return friction;
    }

    boolean isSliding() {
        return sliding;
    }

    double rollingSpeed(Carrier body) {
        return body.velocityAt(lever).sub(groundVelocity).dot(ahead);
    }

    void carry(Momentum body) {
        double share = chassis.body().mass().mass() / Chassis.WHEELS;
        double stiffness = share * chassis.rate() * chassis.rate();
        double damping = 2 * share * chassis.get(Vehicle.DAMPING) * chassis.rate() + seconds * stiffness;
        double mass = body.massAt(ground.point(), ground.normal());

        double wanted = seconds * (stiffness * (chassis.travel() - length()) - damping * rising(body));
        double sprung = Math.max(0, spring + (wanted - spring) / (1 + seconds * damping / mass));
        body.kick(ground.point(), ground.normal(), sprung - spring);
        spring = sprung;

        double slowest =
                length() > 0 ? -length() / seconds : Math.min(FASTEST_RECOVERY, -RECOVERY * length() / seconds);
        double stopped = Math.max(0, stop + mass * (slowest - rising(body)));
        body.kick(ground.point(), ground.normal(), stopped - stop);
        stop = stopped;
    }

    /** Pulls with a share of what the pedals ask of the whole vehicle, and holds its line, as far as its load lets it. */
    void grip(Momentum body, Pedals pedals, double share) {
        double perPull = share * chassis.body().mass().mass() * seconds;
        Vector3d slip = body.velocityAt(lever).sub(groundVelocity);
        double forward = along + body.massAt(lever, ahead) * (pedals.speed() - slip.dot(ahead));
        forward = Math.max(perPull * pedals.least(), Math.min(perPull * pedals.most(), forward));
        double sideways = across - body.massAt(lever, aside) * slip.dot(aside);
        double bearable = friction * (spring + stop);
        double asked = Math.hypot(forward, sideways);
        sliding = asked > bearable && Math.max(Math.abs(forward), Math.abs(sideways)) > 0;
        double held = sliding ? bearable / asked : 1;
        body.kick(lever, ahead, held * forward - along);
        body.kick(lever, aside, held * sideways - across);
        along = held * forward;
        across = held * sideways;
    }

    /** Gives a dynamic body under it the other end of its push. */
    void pressOnGround(Simulation simulation) {
        carrier.filter(Carrier::isDynamic).ifPresent(under -> {
            double share = Math.min(
                    1,
                    HEAVIEST
                            * under.mass()
                            * Chassis.WHEELS
                            / chassis.body().mass().mass());
            Vector3d force = ground.normal()
                    .mul(spring + stop, new Vector3d())
                    .fma(along, ahead)
                    .fma(across, aside)
                    .mul(-share / seconds);
            under.push(
                    simulation,
                    force,
                    ground.point().sub(under.center(), new Vector3d()).cross(force));
        });
    }

    private double rising(Momentum body) {
        return body.velocityAt(ground.point()).sub(groundVelocity).dot(ground.normal());
    }
}
