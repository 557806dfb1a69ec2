package dev.ballast.component.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.component.Visual;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Optional;

/** Works out which {@link Visual} holds for an entity. */
public final class Visuals {
    private Visuals() {}

    /** Returns the entity whose visual holds for this one: itself, or the nearest above it that has one. */
    public static Optional<Entity> nearest(Scene scene, String id) {
        Entity entity = scene.entity(id);
        return entity.has(Visual.COMPONENT)
                ? Optional.of(entity)
                : scene.parent(id).flatMap(above -> nearest(scene, above));
    }

    /** Returns the colour chosen for an entity, as 0xRRGGBB. A visual that only names a model, or hides a solid, leaves it to those above. */
    public static Optional<Integer> colorOf(Scene scene, String id) {
        return nearest(scene, id)
                .flatMap(visual -> (visual.get(Visual.MESH).isEmpty() && !visual.get(Visual.LINES_ONLY))
                                || visual.find(Visual.COLOR).isPresent()
                        ? Optional.of(visual.get(Visual.COLOR))
                        : scene.parent(visual.id()).flatMap(above -> colorOf(scene, above)));
    }

    /** Returns the colour, as 0xRRGGBB, of a collider for which none was chosen. */
    public static int usualColor(BodyType type, boolean sensor) {
        if (sensor) {
            return 0x25d3e0;
        }
        return switch (type) {
            case STATIC -> 0x8a909b;
            case KINEMATIC -> 0x9580c8;
            case DYNAMIC -> 0xd6a566;
        };
    }
}
