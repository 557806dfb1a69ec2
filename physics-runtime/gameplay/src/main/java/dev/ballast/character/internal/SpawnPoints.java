package dev.ballast.character.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.character.SpawnPoint;
import dev.ballast.component.ComponentProvider;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes spawn points known to every project, and outlines the player that each stands for. */
public final class SpawnPoints implements ComponentProvider, DebugLayer {
    private static final LineStyle OUTLINE =
            LineStyle.of("Spawn point", 0xffa56b).withWidth(1.5).withHiddenOpacity(0.3);

    @Override
    public List<ComponentType> components() {
        return List.of(SpawnPoint.COMPONENT);
    }

    @Override
    public String id() {
        return "spawn-points";
    }

    @Override
    public String label() {
        return "Spawn Points";
    }

    @Override
    public List<LineStyle> legend() {
        return List.of(OUTLINE);
    }

    @Override
    public boolean isGeneral() {
        return false;
    }

    @Override
    public boolean concerns(Blueprint blueprint) {
        return !blueprint.idsWith(SpawnPoint.COMPONENT).isEmpty();
    }

    @Override
    public boolean draws(Entity entity) {
        return entity.has(SpawnPoint.COMPONENT);
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        Blueprint blueprint = scene.blueprint();
        blueprint.idsWith(SpawnPoint.COMPONENT).stream()
                .filter(id -> !lines.viewer().hides(id))
                .forEach(id -> {
                    Entity point = blueprint.scene().entity(id);
                    Shape shape = point.get(SpawnPoint.AVATAR) == SpawnPoint.Avatar.BALL
                            ? new Shape.Sphere(point.get(SpawnPoint.RADIUS))
                            : new Shape.Capsule(0.35, 0.55);
                    Pose pose = scene.worldPose(id);
                    Vector3dc feet = pose.position();
                    lines.shape(
                            shape,
                            blueprint.dimensionOf(id),
                            Pose.at(feet.x(), feet.y() + shape.bounds().max().y(), feet.z()),
                            OUTLINE);
                    lines.arrow(feet, pose.transform(new Vector3d(0, 0, 1)), OUTLINE);
                });
    }
}
