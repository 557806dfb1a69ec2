package dev.ballast.file;

import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.stream.Stream;

/** All that a scene file can hold, as it is declared. */
final class Declarations {
    private Declarations() {}

    static List<ComponentType> components() {
        return BuiltInComponents.installed().types().stream()
                .filter(type -> !type.isRuntimeOnly())
                .toList();
    }

    /** Returns the components, with an entity's own keys and the settings. */
    static List<ComponentType> all() {
        return Stream.concat(Stream.of(Entity.OWN_KEYS, PhysicsSettings.KEYS), components().stream())
                .toList();
    }
}
