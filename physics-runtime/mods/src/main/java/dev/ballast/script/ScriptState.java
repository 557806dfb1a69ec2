package dev.ballast.script;

import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.simulation.LiveValues;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3dc;

/**
 * What can be saved of a running script.
 *
 * @param given what the scene last said of its properties
 * @param started whether {@code onStart} has run to its end
 * @param leaving the entities that it will remove in the next step
 * @param failure why it was switched off
 */
record ScriptState(
        ScriptType type,
        Map<String, Object> values,
        Component given,
        boolean started,
        List<String> leaving,
        Optional<Problem> failure)
        implements LiveValues {
    /** Returns the values that differ from what the scene gave. */
    Map<String, Object> changedValues() {
        Map<String, Object> changed = new HashMap<>(values);
        type.component()
                .properties()
                .forEach(property -> changed.remove(property.key(), DeclaredFields.portable(given.get(property))));
        return changed;
    }

    /** Shows what only the script sets, and what it has changed. */
    @Override
    public Map<String, String> liveValues() {
        Map<String, String> shown = new LinkedHashMap<>();
        failure.ifPresent(problem -> shown.put(type.component().label(), "Switched off"));
        Map<String, Object> changed = changedValues();
        for (Property<?> property : type.component().properties()) {
            Object value = values.get(property.key());
            if (value != null && (property.isHidden() || changed.containsKey(property.key()))) {
                shown.put(
                        property.label(),
                        (textOf(value) + " "
                                        + property.unit(given, Dimension.THREE_D)
                                                .symbol())
                                .strip());
            }
        }
        return shown;
    }

    private static String textOf(Object value) {
        if (value instanceof Vector3dc vector) {
            return textOf(vector.x()) + ",  " + textOf(vector.y()) + ",  " + textOf(vector.z());
        }
        return value instanceof Double number
                ? String.format(Locale.ROOT, "%.2f", number)
                : value instanceof Boolean flag ? (flag ? "Yes" : "No") : value.toString();
    }
}
