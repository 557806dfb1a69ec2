package dev.ballast.mod.internal;

import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.InvalidValueException;
import dev.ballast.scene.Names;
import dev.ballast.scene.Property;
import dev.ballast.scene.internal.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns the properties that a patch gives, by key or by label in any letter case, into a component's own. */
record Values(String component, Optional<ComponentType> type) {
    /** Returns a whole component. As in a scene, what is not understood is kept, and is a problem of its entity. */
    Component whole(Map<String, Object> typed) {
        Component whole = Component.named(component);
        for (Map.Entry<String, Object> entry : typed.entrySet()) {
            Optional<Property<?>> property = find(entry.getKey());
            Object data = Data.copyOf(entry.getValue());
            whole = whole.withData(
                    property.map(Property::key).orElse(entry.getKey()),
                    property.map(known -> cleanIfValid(known, data)).orElse(data));
        }
        return whole;
    }

    /** Returns the keys to set in a component, with {@link Data#NULL} for those to leave out. An unknown key or an invalid value is a {@link Misfit}. */
    Map<String, Object> changes(Map<String, Object> typed, Component present) {
        Map<String, Object> changes = new LinkedHashMap<>();
        typed.forEach((key, given) -> {
            Object data = Data.copyOf(given);
            Optional<Property<?>> property = find(key);
            if (property.isPresent()
                    && (property.get().key().equals(key) || !present.data().containsKey(key))) {
                changes.put(property.get().key(), data == Data.NULL ? data : checked(property.get(), data));
            } else if (type.isEmpty() || present.data().containsKey(key)) {
                changes.put(key, data);
            } else {
                List<String> keys =
                        type.get().properties().stream().map(Property::key).toList();
                throw new Misfit(type.get().label() + " has no property " + Data.describe(key)
                        + Names.nearest(key, keys)
                                .map(nearest -> "; the nearest is \"" + nearest + "\"")
                                .orElse(""));
            }
        });
        return changes;
    }

    private Optional<Property<?>> find(String typed) {
        return type.flatMap(known -> known.property(typed)
                .or(() -> known.properties().stream()
                        .filter(property -> Spelling.fold(property.label()).equals(Spelling.fold(typed)))
                        .findFirst()));
    }

    private static Object checked(Property<?> property, Object data) {
        try {
            return property.check(data);
        } catch (InvalidValueException e) {
            throw new Misfit("\"" + property.key() + "\" " + e.getMessage());
        }
    }

    private static Object cleanIfValid(Property<?> property, Object data) {
        try {
            return property.type().normalize(data);
        } catch (InvalidValueException reportedAsProblem) {
            return data;
        }
    }
}
