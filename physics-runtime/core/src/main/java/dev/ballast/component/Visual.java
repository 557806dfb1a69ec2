package dev.ballast.component;

import dev.ballast.backend.BodyType;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import java.util.Optional;

/** How an entity looks in the editor. It has no effect on physics. */
public final class Visual {
    private static final String NAME = "visual";

    public static final Property<Integer> COLOR = Property.of(NAME, "color", ValueType.COLOR, 0xb8bec8)
            .label("Colour")
            .help("The colour of this entity's collider, and of those below it that have none of their own.");

    public static final Property<String> MESH = Property.of(NAME, "mesh", ValueType.asset("mesh"), "")
            .help(
                    "A model that is shown in place of this entity's collider, and of those below it that have no visual of their own.");

    public static final Property<Boolean> LINES_ONLY = Property.of(NAME, "linesOnly", ValueType.BOOLEAN, false)
            .when(visual -> visual.get(MESH).isEmpty())
            .help(
                    "Draws only the lines of this entity's collider, and of those below it that have no visual of their own. It suits a collider that another entity's model covers.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME, "Visual", "How the entity looks. It has no effect on physics.", COLOR, MESH, LINES_ONLY);

    private Visual() {}

    /** The entity whose visual holds for this one: itself, or the nearest above it that has one. */
    public static Optional<Entity> nearest(Scene scene, String id) {
        Entity entity = scene.entity(id);
        return entity.has(COMPONENT) ? Optional.of(entity) : scene.parent(id).flatMap(above -> nearest(scene, above));
    }

    /** The colour chosen for an entity, as 0xRRGGBB. A visual that only names a model, or hides a solid, leaves it to those above. */
    public static Optional<Integer> colorOf(Scene scene, String id) {
        return nearest(scene, id)
                .flatMap(visual -> (visual.get(MESH).isEmpty() && !visual.get(LINES_ONLY))
                                || visual.find(COLOR).isPresent()
                        ? Optional.of(visual.get(COLOR))
                        : scene.parent(visual.id()).flatMap(above -> colorOf(scene, above)));
    }

    /** The colour, as 0xRRGGBB, of a collider for which none was chosen. */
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
