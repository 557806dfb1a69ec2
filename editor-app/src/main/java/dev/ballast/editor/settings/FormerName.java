package dev.ballast.editor.settings;

import dev.ballast.component.Prefab;
import dev.ballast.editor.field.AssetFiles;
import dev.ballast.file.SceneFile;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A name that a layer used to have: finds the scenes that still say it, and brings one up to date. */
record FormerName(String name, Project project) {
    /** Returns the paths of the project's scenes that use the name, or that cannot be read and so may. It reads files. */
    List<String> filesUsing() throws IOException {
        List<String> users = new ArrayList<>();
        for (String path : new AssetFiles(project, Scene.empty(), Prefab.SORT).list()) {
            if (mayUse(project.root().orElseThrow().resolve(path))) {
                users.add(path);
            }
        }
        return users;
    }

    /** Tells whether a scene uses the name. One with layer names of its own means those, and never this. */
    boolean isUsedBy(Scene scene) {
        return !updated(scene).equals(scene);
    }

    /** Returns the scene with the layer's present name wherever it had this one, in overrides of prefabs too. */
    Scene updated(Scene scene) {
        if (scene.settings().find(PhysicsSettings.LAYERS).isPresent()) {
            return scene;
        }
        Scene result = scene.withSettings(updated(scene.settings(), Set.of(PhysicsSettings.IGNORE.key())));
        Set<String> keys = project.components().types().stream()
                .flatMap(type -> type.properties().stream())
                .filter(property -> holdsLayers(property.type()))
                .map(Property::key)
                .collect(Collectors.toSet());
        for (Entity entity : scene.entities()) {
            for (Component component : Stream.concat(entity.components().stream(), Stream.of(entity.overrides()))
                    .toList()) {
                result = result.update(entity.id(), old -> old.with(updated(component, keys)));
            }
        }
        return result;
    }

    private boolean mayUse(Path file) {
        try {
            return isUsedBy(SceneFile.read(file, project.components()));
        } catch (IOException unreadable) {
            return true;
        }
    }

    private static boolean holdsLayers(ValueType<?> type) {
        return type.kind() == ValueType.Kind.LAYER
                || type.element().filter(FormerName::holdsLayers).isPresent();
    }

    private Component updated(Component component, Set<String> keys) {
        Component result = component;
        for (Map.Entry<String, Object> entry : component.data().entrySet()) {
            result = result.withData(entry.getKey(), updated(entry.getValue(), keys, keys.contains(entry.getKey())));
        }
        return result;
    }

    private Object updated(Object data, Set<String> keys, boolean namesLayers) {
        if (data instanceof List<?> list) {
            return list.stream().map(item -> updated(item, keys, namesLayers)).toList();
        }
        if (data instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(key, updated(item, keys, keys.contains(key.toString()))));
            return copy;
        }
        return namesLayers && data instanceof String text && text.strip().equalsIgnoreCase(name)
                ? ValueType.LAYER.normalize(LayerEdits.updated(
                                List.of(name), name, project.settings().layers())
                        .get(0))
                : data;
    }
}
