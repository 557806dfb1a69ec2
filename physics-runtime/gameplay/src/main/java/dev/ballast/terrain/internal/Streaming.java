package dev.ballast.terrain.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.feature.internal.Carrier;
import dev.ballast.feature.internal.Derived;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import dev.ballast.terrain.Terrain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import org.joml.Vector3dc;

/** Strips and restores one terrain's chunks. Which are stripped is the simulation's own state, so this carries none. */
final class Streaming implements Behaviour {
    /** A chunk goes only this much beyond the range that brings it back, so that it does not come and go at the edge. */
    private static final double SLACK = 3;

    private static final double SECONDS_AHEAD = 0.25;

    /** A body that needs ground under it, even asleep, and how far it reaches from its origin. */
    private record Mover(String id, double radius) {}

    private final String id;
    private final Derived<ChunkMap> maps;
    private final Derived<List<Mover>> movers = new Derived<>(Streaming::moversIn);
    private boolean focusMissing;

    Streaming(String id) {
        this.id = id;
        maps = new Derived<>(blueprint -> new ChunkMap(blueprint, id));
    }

    @Override
    public void beforeSolve(Simulation simulation) {
        if (simulation.isStripped(id)) {
            return;
        }
        Blueprint blueprint = simulation.blueprint();
        Entity terrain = blueprint.scene().entity(id);
        ChunkMap map = maps.from(blueprint);
        String focus = terrain.get(Terrain.FOCUS);
        boolean streams = blueprint.scene().contains(focus);
        focusMissing = !streams && !focus.isEmpty();
        Map<String, Double> beyond = streams ? distancesBeyondRange(terrain, map, simulation) : Map.of();
        for (String chunk : map.chunks()) {
            double distance = streams ? beyond.getOrDefault(chunk, Double.POSITIVE_INFINITY) : 0;
            if (simulation.isStripped(chunk) && distance <= 0) {
                simulation.push(Command.restore(chunk));
            } else if (!simulation.isStripped(chunk) && distance > SLACK) {
                simulation.push(Command.strip(chunk));
            }
        }
    }

    @Override
    public List<Problem> problems() {
        return focusMissing
                ? List.of(
                        Problem.warning("The terrain's focus is not in the scene, so all its chunks stay in the world.")
                                .on(id))
                : List.of();
    }

    /** Returns, for the chunks that are about in range, the least that they lie beyond that of the focus or of any body. */
    private Map<String, Double> distancesBeyondRange(Entity terrain, ChunkMap map, Simulation simulation) {
        Pose pose = simulation.worldPose(id);
        Map<String, Double> beyond = new HashMap<>();
        ObjDoubleConsumer<Vector3dc> keepAround = (point, range) -> map.forEachNear(
                pose.transformInverse(point),
                range + SLACK,
                (chunk, distance) -> beyond.merge(chunk, distance - range, Math::min));
        keepAround.accept(
                simulation.worldPose(terrain.get(Terrain.FOCUS)).position(), terrain.get(Terrain.FOCUS_RANGE));
        double range = terrain.get(Terrain.BODY_RANGE);
        for (Mover mover : movers.from(simulation.blueprint())) {
            simulation
                    .body(mover.id())
                    .filter(state -> !simulation.isStripped(mover.id()))
                    .ifPresent(state -> keepAround.accept(
                            state.position(),
                            range
                                    + mover.radius()
                                    + SECONDS_AHEAD * state.linearVelocity().length()));
        }
        return beyond;
    }

    private static List<Mover> moversIn(Blueprint blueprint) {
        return blueprint.bodies().stream()
                .filter(body -> body.type() != BodyType.STATIC && body.dimension() == Dimension.THREE_D)
                .map(body -> new Mover(body.id(), Carrier.reachOf(body)))
                .toList();
    }
}
