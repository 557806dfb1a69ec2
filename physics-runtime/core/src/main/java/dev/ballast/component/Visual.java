package dev.ballast.component;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;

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
}
