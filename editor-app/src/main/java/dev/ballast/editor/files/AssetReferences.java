package dev.ballast.editor.files;

import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds and changes the asset paths in a scene. */
final class AssetReferences {
    private final List<Property<?>> keys;

    AssetReferences(ComponentRegistry registry) {
        keys = registry.types().stream()
                .flatMap(type -> type.properties().stream())
                .filter(property -> property.type().kind() == ValueType.Kind.ASSET)
                .toList();
    }

    SortedSet<String> in(Scene scene) {
        SortedSet<String> paths = new TreeSet<>();
        for (Entity entity : scene.entities()) {
            keys.forEach(key -> entity.find(key).ifPresent(path -> paths.add(path.toString())));
        }
        return paths;
    }

    Scene replace(Scene start, Map<String, String> moved) {
        Scene scene = start;
        for (Entity entity : moved.isEmpty() ? List.<Entity>of() : start.entities()) {
            for (Property<?> key : keys) {
                Optional<String> path = entity.find(key).map(old -> moved.get(old.toString()));
                if (path.isPresent()) {
                    scene = scene.update(entity.id(), old -> old.withData(key.component(), key.key(), path.get()));
                }
            }
        }
        return scene;
    }
}
