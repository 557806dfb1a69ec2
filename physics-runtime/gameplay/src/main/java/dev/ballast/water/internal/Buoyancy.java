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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Pushes the bodies in water. That keeps them awake, so none hangs in the air when the water goes. The first box's behaviour works for all. */
final class Buoyancy implements Behaviour {
    private static final QueryFilter FLOATERS = QueryFilter.SOLIDS.onBodies(BodyType.DYNAMIC);

    private final String id;
    private final Derived<List<Pool>> pools = new Derived<>(blueprint -> blueprint.idsWith(Water.COMPONENT).stream()
            .map(each -> Pool.of(blueprint, each))
            .toList());
    private Map<String, Immersion> last = Map.of();

    Buoyancy(String id) {
        this.id = id;
    }

    @Override
    public void beforeSolve(Simulation simulation) {
        Blueprint blueprint = simulation.blueprint();
        if (!blueprint.idsWith(Water.COMPONENT).headSet(id).isEmpty()) {
            return;
        }
        Map<String, Immersion> wet = new LinkedHashMap<>();
        for (Pool pool : pools.from(blueprint)) {
            String water = pool.entity().id();
            Pose pose = simulation.worldPose(water);
            QueryFilter others = FLOATERS.excluding(
                    blueprint.bodyOf(water).map(BodyPlan::id).stream().toArray(String[]::new));
            List<String> colliders = simulation.isStripped(water)
                    ? List.of()
                    : simulation.queries(pool.dimension()).overlap(pool.box(), pose, others);
            colliders.stream()
                    .flatMap(collider -> blueprint.bodyOf(collider).stream())
                    .map(BodyPlan::id)
                    .distinct()
                    .flatMap(body -> Carrier.of(simulation, body).stream())
                    .forEach(body -> wet.computeIfAbsent(
                                    body.plan().id(), first -> new Immersion(body, hullsOf(body.plan(), simulation)))
                            .add(pool, pose));
        }
        wet.values().forEach(immersion -> immersion.push(simulation));
        last = wet;
    }

    private List<Hull> hullsOf(BodyPlan body, Simulation simulation) {
        List<ColliderPlan> solid = body.colliders().stream()
                .filter(collider -> !collider.isSensor() && !simulation.isStripped(collider.id()))
                .toList();
        return Optional.ofNullable(last.get(body.id()))
                .map(before -> before.hulls)
                .filter(known -> known.stream().map(Hull::collider).toList().equals(solid))
                .orElseGet(() -> solid.stream()
                        .map(collider -> Hull.of(collider, body.dimension()))
                        .toList());
    }
}
