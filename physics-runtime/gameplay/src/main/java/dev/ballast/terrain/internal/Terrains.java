package dev.ballast.terrain.internal;

import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.feature.internal.Feature;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import dev.ballast.terrain.Terrain;
import org.joml.Vector3d;

/** Makes terrain known to every project, to every simulation and to the overlay. */
public final class Terrains extends Feature implements BehaviourProvider {
    private static final LineStyle RANGE =
            LineStyle.of("Range of the focus", 0xb7e36b).withWidth(1.5).withHiddenOpacity(0.3);

    public Terrains() {
        super(Terrain.COMPONENT, "Terrain", RANGE);
    }

    @Override
    public Behaviour behaviourOf(String entityId) {
        return new Streaming(entityId);
    }

    /** A body that is teleported then finds ground in the same step. */
    @Override
    public boolean runsAfterCommands() {
        return true;
    }

    @Override
    protected void draw(Entity entity, DebugScene scene, DebugLines lines) {
        String focus = entity.get(Terrain.FOCUS);
        if (scene.blueprint().scene().contains(focus)) {
            Pose pose = scene.worldPose(entity.id());
            double range = entity.get(Terrain.FOCUS_RANGE);
            lines.circle(
                    scene.worldPose(focus).position(),
                    pose.rotate(new Vector3d(range, 0, 0)),
                    pose.rotate(new Vector3d(0, 0, range)),
                    RANGE);
        }
    }
}
