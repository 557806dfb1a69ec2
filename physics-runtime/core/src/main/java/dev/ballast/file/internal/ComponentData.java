package dev.ballast.file.internal;

import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.InvalidValueException;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Converts between a component and the object that stands for it in a file. Whatever is not understood is kept. */
final class ComponentData {
    /** The key that holds a component's value where that is not an object. */
    private static final String BARE_VALUE = "(value)";

    private ComponentData() {}

    /** Returns a component whose declared keys and values are in their clean form. */
    static Component read(String name, Optional<ComponentType> type, Object data, int line) throws Refusal {
        Component component = Component.named(name);
        if (!(data instanceof Map<?, ?> map)) {
            return component.withData(BARE_VALUE, data);
        }
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            String typed = entry.getKey().toString();
            Optional<Property<?>> property = type.flatMap(declared -> declared.property(typed));
            String key = property.map(Property::key).orElse(typed);
            if (component.data().containsKey(key)) {
                throw twice(key, line);
            }
            Object value = Data.copyOf(entry.getValue());
            component = component.withData(key, property.isPresent() ? clean(property.get(), value) : value);
        }
        return component;
    }

    static Refusal twice(String key, int line) {
        return new Refusal(line, "the key " + Data.describe(key) + " appears twice, spelled in two ways");
    }

    /** Returns the keys to write: the declared ones in their order, then the unknown ones sorted. */
    static Map<String, Object> keysOf(Component component, Optional<ComponentType> type, boolean keepDefaults) {
        Map<String, Object> keys = new LinkedHashMap<>();
        Map<String, Object> unknown = new TreeMap<>(component.data());
        for (Property<?> property : type.map(ComponentType::properties).orElse(List.of())) {
            Object stored = unknown.remove(property.key());
            Object value = stored == null ? null : clean(property, stored);
            if (value != null && (keepDefaults || !property.isDefault(value))) {
                keys.put(property.key(), value);
            }
        }
        keys.putAll(unknown);
        return keys;
    }

    /** Returns the value that stands for these keys in a file. */
    static Object valueOf(Map<String, Object> keys) {
        return keys.size() == 1 ? keys.getOrDefault(BARE_VALUE, keys) : keys;
    }

    static Object clean(Property<?> property, Object data) {
        boolean isPath = property.type().kind() == ValueType.Kind.ASSET;
        try {
            return property.type().normalize(isPath && data instanceof String path ? unescaped(path) : data);
        } catch (InvalidValueException reportedAsProblem) {
            return data;
        }
    }

    /** To JSON, {@code "models\tower.obj"} has a tab in it; whoever typed it meant a folder. */
    private static String unescaped(String path) {
        return path.replace("\b", "/b")
                .replace("\f", "/f")
                .replace("\n", "/n")
                .replace("\r", "/r")
                .replace("\t", "/t");
    }
}
