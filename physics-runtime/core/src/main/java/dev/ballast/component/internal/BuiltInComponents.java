package dev.ballast.component.internal;

import dev.ballast.component.Collider;
import dev.ballast.component.ComponentProvider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.component.Visual;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import java.util.Comparator;
import java.util.ServiceLoader;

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

    /** Returns these and the components of every {@link ComponentProvider} on the class path. */
    public static ComponentRegistry installed() {
        return Installed.REGISTRY;
    }

    /** Providers may use this class, so they are not loaded while it is being initialised. */
    private static final class Installed {
        static final ComponentRegistry REGISTRY = load();

        private static ComponentRegistry load() {
            ComponentRegistry registry = BuiltInComponents.REGISTRY;
            // The order is that of files, and must not depend on the class path's.
            for (ComponentProvider provider :
                    ServiceLoader.load(ComponentProvider.class, ComponentProvider.class.getClassLoader()).stream()
                            .sorted(Comparator.comparing(found -> found.type().getName()))
                            .map(ServiceLoader.Provider::get)
                            .toList()) {
                for (ComponentType type : provider.components()) {
                    registry = registry.with(type);
                }
            }
            return registry;
        }
    }
}
