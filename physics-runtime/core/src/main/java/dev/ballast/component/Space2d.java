package dev.ballast.component;

import dev.ballast.scene.ComponentType;

/** Puts an entity, and all below it, in the 2D world. */
public final class Space2d {
    public static final ComponentType COMPONENT = ComponentType.of(
            "space2d",
            "2D Space",
            "This entity and all below it belong to the 2D world, the XY plane, which has its own engine and never touches the 3D world.");

    private Space2d() {}
}
