package dev.ballast.file.internal;

import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Lays a scene out with a line for each entity's own keys, each component and each overridden part. So changing a value
 * changes one line, even where that adds its key or takes it away.
 */
public final class SceneWriter {
    private final ComponentRegistry registry;

    public SceneWriter(ComponentRegistry registry) {
        this.registry = registry;
    }

    public String write(Scene scene) {
        Map<String, Object> header = new LinkedHashMap<>();
        header.put("format", SceneReader.FORMAT);
        header.put("version", SceneReader.VERSION);
        if (!scene.settings().data().isEmpty()) {
            // A default is kept here, because it overrides whatever the project says.
            Map<String, Object> keys = ComponentData.keysOf(scene.settings(), Optional.of(PhysicsSettings.KEYS), true);
            header.put(Scene.SETTINGS, ComponentData.valueOf(keys));
        }
        scene.extras().forEach(header::putIfAbsent);

        StringBuilder text = new StringBuilder("{\n");
        header.forEach((key, data) ->
                text.append("  ").append(JsonText.member(key, data)).append(",\n"));
        String entities = scene.entities().stream()
                .filter(entity -> !entity.isGenerated())
                .map(entity -> entity(entity, scene.parent(entity.id())))
                .collect(Collectors.joining(",\n"));
        return text.append("  \"entities\": [\n")
                .append(entities)
                .append(entities.isEmpty() ? "" : "\n")
                .append("  ]\n}\n")
                .toString();
    }

    private String entity(Entity entity, Optional<String> parent) {
        Map<String, Object> own = ComponentData.keysOf(entity.ownKeys(), Optional.of(Entity.OWN_KEYS), false);
        Map<String, Object> head = new LinkedHashMap<>();
        head.put("id", entity.id());
        head.compute("name", (key, absent) -> own.get(key));
        head.compute("parent", (key, absent) -> parent.isPresent() ? parent.get() : own.get(key));
        own.forEach(head::putIfAbsent);

        StringBuilder blocks = new StringBuilder();
        addBlock("components", components(entity), head, blocks);
        addBlock(OverrideData.KEY, new OverrideData(registry).lines(entity.overrides()), head, blocks);
        return "    { " + JsonText.members(head) + blocks + " }";
    }

    private static void addBlock(String key, List<String> lines, Map<String, Object> head, StringBuilder blocks) {
        if (!lines.isEmpty()) {
            head.remove(key);
            blocks.append(", \"")
                    .append(key)
                    .append("\": {\n      ")
                    .append(String.join(",\n      ", lines))
                    .append("\n    }");
        }
    }

    private List<String> components(Entity entity) {
        return entity.components().stream()
                .filter(component -> !registry.isRuntimeOnly(component.name()))
                .sorted(Comparator.comparingInt(this::rank))
                .map(component -> JsonText.member(
                        component.name(),
                        ComponentData.valueOf(ComponentData.keysOf(component, registry.find(component.name()), false))))
                .toList();
    }

    private int rank(Component component) {
        return registry.find(component.name()).map(registry.types()::indexOf).orElse(Integer.MAX_VALUE);
    }
}
