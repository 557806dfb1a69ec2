package dev.ballast.feature.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.project.Layers;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a scene says about the place of an entity. */
public final class Surroundings {
    private Surroundings() {}

    public static Vector3dc gravity(Blueprint blueprint) {
        return blueprint.settings().get(PhysicsSettings.GRAVITY);
    }

    /** Returns how much an entity is stretched along each of its own axes, with no sign. */
    public static Vector3d scaleOf(Blueprint blueprint, String id) {
        return blueprint.scene().worldMatrix(id).getScale(new Vector3d());
    }

    /** Returns the layers that a key lists, leaving out unknown ones, or all where the key is left out. */
    public static int layersIn(Blueprint blueprint, Entity entity, Property<List<String>> key) {
        Layers layers = blueprint.settings().layers();
        return entity.find(key)
                .map(names -> layers.setOf(names.stream()
                        .filter(name -> layers.find(name).isPresent())
                        .toList()))
                .orElse(-1);
    }
}
