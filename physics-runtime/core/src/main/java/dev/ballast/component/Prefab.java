package dev.ballast.component;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;

/** Makes an entity an instance of another scene, whose entities appear below it. */
public final class Prefab {
    /** The sort of asset that a prefab is. */
    public static final String SORT = "scene";

    private static final String NAME = "prefab";

    public static final Property<String> SCENE = Property.of(NAME, "scene", ValueType.asset(SORT), "")
            .help(
                    "The scene whose entities appear below this one. What you change on them is stored here, as overrides.");

    public static final ComponentType COMPONENT = ComponentType.of(
                    NAME, "Prefab", "An instance of another scene, which follows that scene's file.", SCENE)
            .withPartsFrom(SCENE);

    private Prefab() {}
}
