package dev.ballast.component;

import dev.ballast.scene.ComponentRegistry;

/** The components that every project knows. */
public final class BuiltInComponents {
    public static final ComponentRegistry REGISTRY = ComponentRegistry.of(
            Space2d.COMPONENT,
            RigidBody.COMPONENT,
            Collider.COMPONENT,
            Joint.COMPONENT,
            Visual.COMPONENT,
            Prefab.COMPONENT,
            EditorFlags.COMPONENT);

    private BuiltInComponents() {}
}
