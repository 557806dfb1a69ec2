package dev.ballast.file.internal;

import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Converts between an entity's overrides and a file's, in which each is spelled and ordered as an entity is. Defaults stay. */
record OverrideData(ComponentRegistry registry) {
    static final String KEY = "overrides";

    private static final String COMPONENTS = "components";

    private static final Set<String> LAYOUT_KEYS = Set.of(COMPONENTS, "children", "removed", "parent");

    Component read(Map<?, ?> typed, int line) throws Refusal {
        Component overrides = Component.named(Entity.OVERRIDES);
        for (Map.Entry<?, ?> part : typed.entrySet()) {
            overrides = overrides.withData(
                    part.getKey().toString(),
                    part.getValue() instanceof Map<?, ?> keys ? readPart(keys, line) : part.getValue());
        }
        return overrides;
    }

    List<String> lines(Component overrides) {
        return overrides.data().entrySet().stream()
                .map(part ->
                        JsonText.member(part.getKey(), ordered(Optional.of(Entity.OWN_KEYS), part.getValue(), true)))
                .toList();
    }

    private Map<String, Object> readPart(Map<?, ?> typed, int line) throws Refusal {
        Map<String, Object> spelled = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : typed.entrySet()) {
            if (spelled.put(SceneReader.spelling(entry.getKey().toString(), LAYOUT_KEYS), entry.getValue()) != null) {
                throw ComponentData.twice(entry.getKey().toString(), line);
            }
        }
        Component part = ComponentData.read(Entity.OWN, Optional.of(Entity.OWN_KEYS), spelled, line);
        if (!(part.data().get(COMPONENTS) instanceof Map<?, ?> components)) {
            return part.data();
        }
        Map<String, Object> clean = new TreeMap<>();
        for (Map.Entry<?, ?> entry : components.entrySet()) {
            Optional<ComponentType> type = registry.find(entry.getKey().toString());
            String name = type.map(ComponentType::name).orElse(entry.getKey().toString());
            Object keys = entry.getValue() instanceof Map
                    ? ComponentData.read(name, type, entry.getValue(), line).data()
                    : entry.getValue();
            if (clean.put(name, keys) != null) {
                throw ComponentData.twice(name, line);
            }
        }
        return part.withData(COMPONENTS, clean).data();
    }

    private Object ordered(Optional<ComponentType> type, Object data, boolean isPart) {
        if (!(data instanceof Map<?, ?> map)) {
            return data;
        }
        Component values = Component.named("");
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            values = values.withData(entry.getKey().toString(), entry.getValue());
        }
        Map<String, Object> keys = ComponentData.keysOf(values, type, true);
        if (isPart && keys.get(COMPONENTS) instanceof Map<?, ?> components) {
            Map<String, Object> saved = new LinkedHashMap<>();
            components.forEach(
                    (name, each) -> saved.put(name.toString(), ordered(registry.find(name.toString()), each, false)));
            saved.keySet().removeIf(registry::isRuntimeOnly);
            keys.put(COMPONENTS, saved);
        }
        return keys;
    }
}
