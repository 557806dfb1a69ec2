package dev.ballast.path.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.ComponentProvider;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.geometry.Pose;
import dev.ballast.path.MovingPath;
import dev.ballast.scene.ComponentType;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes paths known to every project, to every simulation and to the overlay. */
public final class Paths implements ComponentProvider, BehaviourProvider, DebugLayer {
private static final LineStyle WAY = LineStyle.of("Path", 0xc9a2ff).withWidth(1.5).withHiddenOpacity(0.4);

@Override
public List<ComponentType> components() {
return List.of(MovingPath.COMPONENT);
}

@Override
public ComponentType component() {
return MovingPath.COMPONENT;
}

@Override
public Behaviour behaviourOf(String entityId) {
return new Traveller(entityId);
}

@Override
public String id() {
return "paths";
}

@Override
public String label() {
return "Paths";
}

@Override
public Optional<ComponentType> subject() {
return Optional.of(MovingPath.COMPONENT);
}

@Override
public List<LineStyle> legend() {
return List.of(WAY);
}

/** Draws the way, and the body's outline at each stop. */
@Override
public void draw(DebugScene scene, DebugLines lines) {
Blueprint blueprint = scene.blueprint();
for (String id : blueprint.idsWith(MovingPath.COMPONENT)) {
if (!lines.viewer().hides(id)) {
Itinerary way = Itinerary.of(blueprint, id);
IntStream.range(0, way.legs()).forEach(leg -> lines.line(way.stops().get(leg), way.stops().get(leg + 1), WAY));
way.stops().stream().distinct().forEach(stop -> blueprint.body(id).ifPresent(body -> body.colliders().forEach(collider ->
lines.shape(collider.shape(), body.dimension(), Pose.of(stop, way.start().rotation()).mul(collider.pose()), WAY.faded(0.45).withWidth(1)))));
}
}
}
}
