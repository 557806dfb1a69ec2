package dev.ballast.particle.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.feature.internal.Carrier;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Queries;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds where the particles of one step meet colliders, in batches of rays. */
final class Impacts {
    /** How far beyond the particles a body may have got that passed through them in this step, in metres. */
    private static final double FARTHEST_MOVE = 2;

    /**
     * A hit.
     *
     * @param start a point from which the way to it is clear
     * @param share how much of the step had gone by
     */
    record Impact(Hit hit, Vector3dc start, double share) {}

    private final List<Flight> flights;
    private final Nozzle nozzle;
    private final Simulation simulation;
    private final Queries queries;
    private final Map<Integer, Impact> first = new LinkedHashMap<>();

    private Impacts(List<Flight> flights, Nozzle nozzle, Simulation simulation) {
        this.flights = flights;
        this.nozzle = nozzle;
        this.simulation = simulation;
        queries = simulation.queries(nozzle.dimension());
    }

    /** Returns the first hit of each flight that has one, by its index. */
    static Map<Integer, Impact> of(List<Flight> flights, Nozzle nozzle, Simulation simulation) {
        Impacts impacts = new Impacts(flights, nozzle, simulation);
        List<Carrier> movers = impacts.movers();
        QueryFilter still = nozzle.filter()
                .excluding(movers.stream().map(body -> body.plan().id()).toArray(String[]::new));
        impacts.cast(flight -> true, Flight::from, still, hit -> true);
        movers.forEach(impacts::castAsSeenBy);
        return impacts.first;
    }

    /** A body may have moved over a particle, or right past it. To that body, the particle started where it would have carried it. */
    private void castAsSeenBy(Carrier body) {
        double seconds = simulation.stepSeconds();
        Vector3dc center = body.state().position();
        double size = Carrier.reachOf(body.plan());
        double reach = size
                + seconds
                        * (body.state().linearVelocity().length()
                                + size * body.state().angularVelocity().length());
        cast(
                flight -> flight.from()
                                .distance(
                                        center.x(),
                                        center.y(),
                                        nozzle.isFlat() ? flight.from().z() : center.z())
                        < reach + flight.from().distance(flight.to()),
                flight -> body.wayOf(flight.from(), seconds).add(flight.from()),
                nozzle.filter().onBodies(BodyType.DYNAMIC, BodyType.KINEMATIC),
                hit -> hit.body().equals(body.plan().id()));
    }

    private void cast(
            Predicate<Flight> wanted, Function<Flight, Vector3dc> startOf, QueryFilter filter, Predicate<Hit> counts) {
        List<Integer> owners = new ArrayList<>();
        List<Ray> rays = new ArrayList<>();
        for (int i = 0; i < flights.size(); i++) {
            Flight flight = flights.get(i);
            Optional<Ray> ray = flight.host() == null && wanted.test(flight)
                    ? Flight.rayBetween(startOf.apply(flight), flight.to())
                    : Optional.empty();
            if (ray.isPresent()) {
                owners.add(i);
                rays.add(ray.get());
            }
        }
        List<Optional<Hit>> hits = queries.castRays(rays, filter);
        for (int i = 0; i < rays.size(); i++) {
            Optional<Hit> hit = hits.get(i).filter(counts);
            if (hit.isPresent()) {
                Impact impact = new Impact(
                        hit.get(),
                        rays.get(i).origin(),
                        hit.get().distance() / rays.get(i).length());
                first.merge(owners.get(i), impact, (one, other) -> other.share() < one.share() ? other : one);
            }
        }
    }

    private List<Carrier> movers() {
        if (flights.isEmpty()) {
            return List.of();
        }
        Vector3d min = new Vector3d(flights.get(0).from());
        Vector3d max = new Vector3d(min);
        for (Flight flight : flights) {
            min.min(flight.from());
            max.max(flight.from());
        }
        Bounds all = new Bounds(min, max);
        return queries
                .overlap(
                        new Shape.Box(all.size().div(2).add(FARTHEST_MOVE, FARTHEST_MOVE, FARTHEST_MOVE)),
                        Pose.of(all.center(), Pose.IDENTITY.rotation()),
                        nozzle.filter().onBodies(BodyType.DYNAMIC, BodyType.KINEMATIC))
                .stream()
                .flatMap(collider -> simulation.blueprint().bodyOf(collider).stream())
                .map(BodyPlan::id)
                .distinct()
                .flatMap(body -> Carrier.of(simulation, body).stream())
                .filter(body -> body.state().linearVelocity().lengthSquared()
                                + body.state().angularVelocity().lengthSquared()
                        > 0)
                .toList();
    }
}
