package dev.ballast.formats.internal.draft;

import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import java.util.List;

/** Brings the numbers that a file gave into the ranges of their keys. */
public final class Ranges {
    private Ranges() {}

    public static String noteOn(Property<?> key) {
        return "Values of \"" + key.key() + "\" beyond Ballast's range were brought into it.";
    }

    public static void clampAll(Draft draft, double done) {
        for (Entity entity : draft.scene().entities()) {
            draft.reached(done);
            clamp(draft, entity, entity.ownKeys(), Entity.OWN_KEYS);
            for (Component component : entity.components()) {
                BuiltInComponents.REGISTRY
                        .find(component.name())
                        .ifPresent(type -> clamp(draft, entity, component, type));
            }
        }
    }

    private static void clamp(Draft draft, Entity entity, Component component, ComponentType type) {
        component
                .data()
                .forEach((name, data) -> type.property(name).ifPresent(key -> {
                    Object allowed = clamped(data, key.range());
                    if (!allowed.equals(data)) {
                        draft.update(entity.id(), now -> now.withData(component.name(), name, allowed));
                        draft.notes().add(noteOn(key), entity.displayName());
                    }
                }));
    }

    private static Object clamped(Object data, Interval range) {
        if (data instanceof List<?> items) {
            return items.stream().map(item -> clamped(item, range)).toList();
        }
        return data instanceof Double number && !range.contains(number) ? range.clamp(number) : data;
    }
}
