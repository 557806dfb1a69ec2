package dev.ballast.script.internal.gizmo;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import dev.ballast.script.internal.ScriptComponents;
import java.util.List;
import org.joml.Vector3dc;

/** Marks each entity that has a script, and points from it to the entities that the script names. */
public final class ScriptLayer implements DebugLayer {
    private static final LineStyle LINK =
            LineStyle.of("Script, and what it names", 0xff8ad8).withHiddenOpacity(0.35);

    @Override
    public String id() {
        return "scripts";
    }

    @Override
    public String label() {
        return "Scripts";
    }

    @Override
    public List<LineStyle> legend() {
        return List.of(LINK);
    }

    @Override
    public boolean isGeneral() {
        return false;
    }

    @Override
    public boolean concerns(Blueprint blueprint) {
        return ScriptComponents.inUseBy(blueprint).findAny().isPresent();
    }

    @Override
    public boolean draws(Entity entity) {
        return entity.components().stream()
                .anyMatch(component -> component.name().startsWith(ScriptComponents.PREFIX));
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        // In play the arrows would only swing about before the camera.
        if (scene.frame().isPresent()) {
            return;
        }
        Scene entities = scene.blueprint().scene();
        ScriptComponents.inUseBy(scene.blueprint())
                .forEach(type -> scene.blueprint().idsWith(type).stream()
                        .filter(id -> !lines.viewer().hides(id))
                        .forEach(id -> {
                            Vector3dc from = scene.worldPose(id).position();
                            lines.mark(from, 6, 6, LINK);
                            type.properties().stream()
                                    .filter(property -> property.type().kind() == ValueType.Kind.ENTITY)
                                    .map(property ->
                                            String.valueOf(entities.entity(id).get(property)))
                                    .filter(entities::contains)
                                    .forEach(named -> lines.arrow(
                                            from, scene.worldPose(named).position(), LINK));
                        }));
    }
}
