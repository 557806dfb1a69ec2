package dev.ballast.particle.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.feature.internal.Carrier;
import dev.ballast.feature.internal.Derived;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.particle.Emitter;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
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

        Iterator<Optional<Hit>> hits = simulation
                .queries(nozzle.dimension())
                .castRays(
                        flights.stream()
                                .filter(Flight::needsRay)
                                .map(Flight::ray)
                                .toList(),
                        filterFor(flights, nozzle, simulation))
                .iterator();

        Emitter.OnHit onHit = emitter.get(Emitter.ON_HIT);
        double restitution = emitter.get(Emitter.RESTITUTION);
        double friction = emitter.get(Emitter.FRICTION);
        Cloud.Builder next = new Cloud.Builder(flights.size());
        for (Flight flight : flights) {
            Hit hit = flight.needsRay()
                    ? hits.next()
                            .flatMap(first -> fromOutside(first, flight, nozzle, simulation))
                            .orElse(null)
                    : null;
            if (hit != null && onHit == Emitter.OnHit.DIE) {
                continue;
            }
            Flight end = flight;
            if (hit != null && onHit == Emitter.OnHit.STICK) {
                end = flight.stuck(hit, simulation.worldPose(hit.entity()));
            } else if (hit != null) {
                Vector3dc surface = Carrier.of(simulation, hit.body())
                        .map(body -> body.velocityAt(hit.point()))
                        .orElseGet(Vector3d::new);
                end = flight.bounced(hit, surface, restitution, friction);
            }
            next.add(end.to(), end.velocity(), end.age(), end.host());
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

    /** Looking inside colliders can take longer than the rays, and is needed only where one may have moved. */
    private static QueryFilter filterFor(List<Flight> flights, Nozzle nozzle, Simulation simulation) {
        if (flights.isEmpty()) {
            return nozzle.filter();
        }
        Vector3d min = new Vector3d(flights.get(0).from());
        Vector3d max = new Vector3d(min);
        for (Flight flight : flights) {
            min.min(flight.from());
            max.max(flight.from());
        }
        Bounds all = new Bounds(min, max);
        List<String> movers = simulation
                .queries(nozzle.dimension())
                .overlap(
                        new Shape.Box(all.size().div(2).add(0.01, 0.01, 0.01)),
                        Pose.of(all.center(), Pose.IDENTITY.rotation()),
                        nozzle.filter().onBodies(BodyType.DYNAMIC, BodyType.KINEMATIC));
        return movers.isEmpty() ? nozzle.filter() : nozzle.filter().hittingInside();
    }

    /** A body may have moved over a particle's start. The ray is then cast again as that body saw it, from where it would have carried the start. */
    private static Optional<Hit> fromOutside(Hit hit, Flight flight, Nozzle nozzle, Simulation simulation) {
        if (hit.distance() > 0) {
            return Optional.of(hit);
        }
        Vector3dc start = Carrier.of(simulation, hit.body())
                .<Vector3dc>map(body ->
                        body.wayOf(flight.from(), simulation.stepSeconds()).add(flight.from()))
                .orElse(flight.from());
        return Optional.of(new Flight(start, flight.to(), flight.velocity(), flight.age(), null))
                .filter(Flight::needsRay)
                .flatMap(seen -> simulation.queries(nozzle.dimension()).castRay(seen.ray(), nozzle.filter()));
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
