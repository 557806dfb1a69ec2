package dev.ballast.path.internal;

import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.feature.internal.Feature;
import dev.ballast.geometry.Pose;
import dev.ballast.path.MovingPath;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import java.util.stream.IntStream;

/** Makes paths known to every project, to every simulation and to the overlay. */
public final class Paths extends Feature implements BehaviourProvider {
    private static final LineStyle WAY =
            LineStyle.of("Path", 0xc9a2ff).withWidth(1.5).withHiddenOpacity(0.4);
    private static final LineStyle STOP = WAY.faded(0.45).withWidth(1);

    public Paths() {
        super(MovingPath.COMPONENT, "Paths", WAY);
    }

    @Override
    public Behaviour behaviourOf(String entityId) {
        return new Traveller(entityId);
    }

    /** Draws the way, and the body's outline at each stop. */
    @Override
    protected void draw(Entity entity, DebugScene scene, DebugLines lines) {
        Itinerary way = Itinerary.of(scene.blueprint(), entity.id());
        IntStream.range(0, way.legs())
                .forEach(leg -> lines.line(way.stops().get(leg), way.stops().get(leg + 1), WAY));
        scene.blueprint()
                .body(entity.id())
                .ifPresent(body -> way.stops().stream()
                        .distinct()
                        .forEach(stop -> body.colliders()
                                .forEach(collider -> lines.shape(
                                        collider.shape(),
                                        body.dimension(),
                                        Pose.of(stop, way.start().rotation()).mul(collider.pose()),
                                        STOP))));
    }
}
