package dev.ballast.particle.internal;

import dev.ballast.feature.internal.Carrier;
import dev.ballast.feature.internal.Derived;
import dev.ballast.geometry.Pose;
import dev.ballast.particle.Emitter;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Runs one emitter. It works after the solve, so that particles meet the bodies where the frame shows them. */
final class Spray implements Behaviour {
    /** A particle dies out here, before it leaves what a query takes. */
    private static final double FARTHEST = 1e6;

    /** How far off a surface a particle stays, so that its next ray starts outside. */
    private static final double CLEARANCE = 0.002;

    private final String id;
    private final Derived<Nozzle> nozzles;
    private Cloud cloud = Cloud.UNSTARTED;

    Spray(String id) {
        this.id = id;
        nozzles = new Derived<>(blueprint -> Nozzle.of(blueprint, id));
    }

    @Override
    public void beforeSolve(Simulation simulation) {}

    @Override
    public void afterSolve(Simulation simulation, List<Event> events) {
        if (!simulation.blueprint().scene().contains(id)) {
            return;
        }
        Nozzle nozzle = nozzles.from(simulation.blueprint());
        Entity emitter = nozzle.entity();
        List<Flight> flights = survivors(nozzle, simulation);
        double due = simulation.isStripped(id)
                ? 0
                : cloud.owed() + emitter.get(Emitter.RATE) * simulation.stepSeconds() + 1e-9;
        int burst = cloud.steps() == 0 ? emitter.get(Emitter.BURST) : 0;
        emit(
                (int) Math.min(Math.floor(due) + burst, emitter.get(Emitter.LIMIT) - flights.size()),
                nozzle,
                simulation,
                flights);

        Map<Integer, Impacts.Impact> impacts = Impacts.of(flights, nozzle, simulation);
        boolean dies = emitter.get(Emitter.ON_HIT) == Emitter.OnHit.DIE;
        Cloud.Builder next = new Cloud.Builder(flights.size());
        for (int i = 0; i < flights.size(); i++) {
            Impacts.Impact impact = impacts.get(i);
            if (impact == null || !dies) {
                Flight end = impact == null ? flights.get(i) : stopped(flights.get(i), impact, nozzle, simulation);
                next.add(end.to(), end.velocity(), end.age(), end.host());
            }
        }
        cloud = next.build(cloud.steps() + 1, due % 1);
    }

    @Override
    public Optional<Object> saveState() {
        return Optional.of(cloud);
    }

    @Override
    public void restoreState(Object state) {
        cloud = (Cloud) state;
    }

    /** In a sharp corner, the place off one surface may be inside the other. The particle then stays where it was. */
    private static Flight stopped(Flight flight, Impacts.Impact impact, Nozzle nozzle, Simulation simulation) {
        Hit hit = impact.hit();
        Vector3dc beside = hit.point().fma(CLEARANCE, hit.normal(), new Vector3d());
        boolean cornered = Flight.rayBetween(impact.start(), beside)
                .map(way -> Ray.of(way.origin(), way.direction(), way.length() + CLEARANCE / 100))
                .flatMap(way -> simulation.queries(nozzle.dimension()).castRay(way, nozzle.filter()))
                .isPresent();
        Vector3dc place = cornered ? impact.start() : beside;
        Entity emitter = nozzle.entity();
        if (emitter.get(Emitter.ON_HIT) == Emitter.OnHit.STICK) {
            return flight.stuck(hit, place, simulation.worldPose(hit.entity()));
        }
        Vector3dc surface = Carrier.of(simulation, hit.body())
                .map(body -> body.velocityAt(hit.point()))
                .orElseGet(Vector3d::new);
        return flight.bounced(hit, place, surface, emitter.get(Emitter.RESTITUTION), emitter.get(Emitter.FRICTION));
    }

    /** A stuck particle whose host has gone falls off. */
    private List<Flight> survivors(Nozzle nozzle, Simulation simulation) {
        double seconds = simulation.stepSeconds();
        double lifetime = nozzle.entity().get(Emitter.LIFETIME);
        double drag = nozzle.entity().get(Emitter.DRAG);
        Map<String, Optional<Pose>> hostPoses = new HashMap<>();
        List<Flight> flights = new ArrayList<>();
        for (int i = 0; i < cloud.count(); i++) {
            Vector3dc from = cloud.position(i, new Vector3d());
            if (cloud.age(i) + seconds > lifetime || !(from.length() < FARTHEST)) {
                continue;
            }
            String host = cloud.hostOf(i);
            Optional<Pose> hostPose = host == null
                    ? Optional.empty()
                    : hostPoses.computeIfAbsent(host, key -> poseOfHost(key, simulation));
            flights.add(
                    hostPose.isPresent()
                            ? new Flight(
                                    from,
                                    hostPose.get().transform(cloud.placeOnHost(i)),
                                    cloud.placeOnHost(i),
                                    cloud.age(i) + seconds,
                                    host)
                            : Flight.of(
                                    from,
                                    cloud.velocity(i, new Vector3d()),
                                    cloud.age(i),
                                    seconds,
                                    nozzle.gravity(),
                                    drag));
        }
        return flights;
    }

    private static Optional<Pose> poseOfHost(String host, Simulation simulation) {
        return Optional.of(host)
                .filter(entity -> !simulation.isStripped(entity))
                .flatMap(entity -> simulation.blueprint().bodyOf(entity).flatMap(body -> body.collider(entity)))
                .map(collider -> simulation.worldPose(host));
    }

    /** Births are spread over the step, so that they do not fly in shells. Chance depends on the emitter and its step alone. */
    private void emit(int births, Nozzle nozzle, Simulation simulation, List<Flight> flights) {
        SplittableRandom random = new SplittableRandom(((long) id.hashCode() << 32) + cloud.steps());
        Pose pose = simulation.worldPose(id);
        Vector3dc carried = nozzle.body()
                .flatMap(body -> Carrier.of(simulation, body))
                .map(body -> body.velocityAt(pose.position()))
                .orElseGet(Vector3d::new);
        double drag = nozzle.entity().get(Emitter.DRAG);
        for (int birth = 0; birth < births; birth++) {
            double flown = simulation.stepSeconds() * (births - birth - 0.5) / births;
            Vector3dc from = pose.position().fma(-flown, carried, new Vector3d());
            flights.add(
                    Flight.of(from, pose.rotate(nozzle.launch(random)).add(carried), 0, flown, nozzle.gravity(), drag));
        }
    }
}
