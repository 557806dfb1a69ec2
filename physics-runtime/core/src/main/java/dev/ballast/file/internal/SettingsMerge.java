package dev.ballast.file.internal;

import dev.ballast.project.Layers;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Lays one change of settings over a file that someone else may have edited since it was read. */
record SettingsMerge(PhysicsSettings before, PhysicsSettings after, PhysicsSettings inFile) {
    Component values() {
        Component merged = inFile.values();
        for (Property<?> property : PhysicsSettings.KEYS.properties()) {
            if (differs(after, property)) {
                merged = after.values().isSet(property)
                        ? merged.withData(property.key(), after.values().data(property))
                        : merged.without(property.key());
            }
        }
        // These are lists of separate decisions, and to drop someone else's would break their scenes.
        for (Property<List<List<String>>> pairs : List.of(PhysicsSettings.FORMER_LAYERS, PhysicsSettings.IGNORE)) {
            if (bothChanged(pairs)) {
                merged = merged.with(pairs, pairs(pairs));
            }
        }
        return bothChanged(PhysicsSettings.LAYERS) ? withNames(merged) : merged;
    }

    private boolean differs(PhysicsSettings settings, Property<?> property) {
        return !settings.values().data(property).equals(before.values().data(property));
    }

    private boolean bothChanged(Property<?> property) {
        return differs(after, property) && !inFile.get(property).equals(before.get(property));
    }

    private List<List<String>> pairs(Property<List<List<String>>> key) {
        List<List<String>> old = before.get(key);
        List<List<String>> wanted = after.get(key);
        return Stream.concat(
                        inFile.get(key).stream().filter(pair -> wanted.contains(pair) || !old.contains(pair)),
                        wanted.stream().filter(pair -> !old.contains(pair)))
                .distinct()
                .toList();
    }

    /** Where both renamed one layer, the other's name lives on as a former one. */
    private Component withNames(Component merged) {
        List<String> names = new ArrayList<>(inFile.get(PhysicsSettings.LAYERS));
        List<List<String>> former = new ArrayList<>(merged.get(PhysicsSettings.FORMER_LAYERS));
        for (int layer = 0; layer < Layers.COUNT; layer++) {
            String old = before.layers().name(layer).orElse("");
            String wanted = after.layers().name(layer).orElse("");
            if (!wanted.equals(old)) {
                names.addAll(Collections.nCopies(Math.max(0, layer + 1 - names.size()), ""));
                String theirs = names.set(layer, wanted);
                if (!theirs.isBlank() && !theirs.equals(old) && !theirs.equalsIgnoreCase(wanted)) {
                    former.add(List.of(theirs, String.valueOf(layer)));
                }
            }
        }
        Component named = merged.with(PhysicsSettings.LAYERS, names);
        return former.isEmpty() ? named : named.with(PhysicsSettings.FORMER_LAYERS, former);
    }
}
