package dev.ballast.component.internal;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;

/** What the editor's viewport does with an entity and all below it. It has no effect on physics. */
public final class EditorFlags {
    private static final String NAME = "editor";

    public static final Property<Boolean> HIDDEN = Property.of(NAME, "hidden", ValueType.BOOLEAN, false)
            .help("Keeps it out of the viewport. It still takes part in play.");

    public static final Property<Boolean> LOCKED = Property.of(NAME, "locked", ValueType.BOOLEAN, false)
            .help("Keeps the mouse from selecting or moving it in the viewport.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Editor",
            "Hides or locks the entity, and all below it, in the viewport. It has no effect on physics.",
            HIDDEN,
            LOCKED);

    private EditorFlags() {}
}
