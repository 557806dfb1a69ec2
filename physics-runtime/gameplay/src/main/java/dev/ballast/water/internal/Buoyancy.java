package dev.ballast.water.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.feature.internal.Carrier;
import dev.ballast.feature.internal.Derived;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Simulation;
import dev.ballast.water.Water;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;

/** Pushes the bodies in one box of water. That keeps them awake, so none hangs in the air when the water goes. */
final class Buoyancy implements Behaviour {
    private static final QueryFilter FLOATERS = QueryFilter.SOLIDS.onBodies(BodyType.DYNAMIC);
    /** The share of the way to its waterline that lift may take a body in a step. More would make a very light one hop. */
    private static final double STIFFEST = 0.3;

    private final String id;
    private final Derived<Pool> pools;
    private Map<String, List<Hull>> hulls = Map.of();

    Buoyancy(String id) {
        this.id = id;
        pools = new Derived<>(blueprint -> Pool.of(blueprint, id));
    }

    @Override
    public void beforeSolve(Simulation simulation) {
        if (simulation.isStripped(id)) {
            return;
        }
        Blueprint blueprint = simulation.blueprint();
        Pool pool = pools.from(blueprint);
        Pose pose = simulation.worldPose(id);
        Optional<BodyPlan> vessel = blueprint.bodyOf(id);
        Map<String, List<Hull>> wet = new HashMap<>();
        simulation.queries(pool.dimension()).overlap(pool.box(), pose, FLOATERS).stream()
                .flatMap(collider -> blueprint.bodyOf(collider).stream())
                .filter(body -> vessel.filter(own -> own.id().equals(body.id())).isEmpty())
                .forEach(body -> wet.computeIfAbsent(body.id(), first -> {
                    List<Hull> own = hullsOf(body, simulation);
                    Carrier.of(simulation, first).ifPresent(floater -> push(floater, own, pool, pose, simulation));
                    return own;
                }));
        hulls = wet;
    }

    private List<Hull> hullsOf(BodyPlan body, Simulation simulation) {
        List<ColliderPlan> solid = body.colliders().stream()
                .filter(collider -> !collider.isSensor() && !simulation.isStripped(collider.id()))
                .toList();
        List<Hull> known = hulls.getOrDefault(body.id(), List.of());
        return known.stream().map(Hull::collider).toList().equals(solid)
                ? known
                : solid.stream()
                        .map(collider -> Hull.of(collider, body.dimension()))
                        .toList();
    }

    private static void push(Carrier body, List<Hull> hulls, Pool pool, Pose pose, Simulation simulation) {
        Displacement under = new Displacement(pool.reach());
        Pose inWater = pose.inverse().mul(body.state().pose());
        hulls.forEach(hull -> hull.addTo(under, inWater));
        double displaced = under.volume() * pool.entity().get(Water.DENSITY);
        if (!(displaced > 1e-9 * body.mass())) {
            return;
        }
        double seconds = simulation.stepSeconds();
        Vector3d gravity = body.gravityIn(simulation.blueprint());
        Vector3d up = pose.rotate(new Vector3d(0, 1, 0));
        Vector3d centroid = pose.transform(under.centroid());
        centroid.z = pool.isFlat() ? body.center().z : centroid.z;
        double depth = Math.max(1e-6, 2 * (pool.halfSize().y() - under.centroid().y));
        double stiffness =
                seconds * seconds * gravity.length() * displaced / depth / body.massAt(centroid, up) / STIFFEST;
        double drag = seconds * pool.entity().get(Water.DRAG) * displaced / body.mass();
        double angularDrag = seconds * pool.entity().get(Water.ANGULAR_DRAG) * displaced / body.mass();
        // All of this is 1 and 0 for a body that a step can follow, so that it floats exactly where Archimedes says.
        double softness = 1 / Math.max(1, Math.max(drag, stiffness));
        double steadying = stiffness * stiffness;

        Vector3d lift = gravity.mul(-displaced * softness, new Vector3d());
        Vector3d lag = pool.flow(pose).sub(body.state().linearVelocity());
        double dragShare = Math.min(1, drag);
        double heaveShare = Math.min(1, Math.max(drag, steadying));
        Vector3d force = lag.mul(dragShare, new Vector3d())
                .fma(lag.dot(up) * (heaveShare - dragShare), up)
                .mul(body.mass() / seconds)
                .fma((softness - 1) * body.mass(), gravity)
                .add(lift);
        Vector3d torque = body.inertia()
                .transform(new Vector3d(body.state().angularVelocity()))
                .mul(-Math.min(1, Math.max(angularDrag, steadying)) / seconds)
                .add(centroid.sub(body.center()).cross(lift));
        body.push(simulation, force, torque);
    }
}
