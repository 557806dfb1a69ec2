package dev.ballast.editor.settings;

import dev.ballast.project.Layers;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Data;
import dev.ballast.scene.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The changes that can be made to a project's layers. A rename edits no scene: the old name goes on meaning the same
 * layer, which also covers the undo history, and scenes that are still on another branch.
 */
final class LayerEdits {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+([.,]\\d*)?");

    private LayerEdits() {}

    /** Names a layer, or with a blank takes its name away. It refuses whatever would change what a scene means. */
    static PhysicsSettings rename(PhysicsSettings settings, int layer, String typed) {
        requireReadable(settings, PhysicsSettings.LAYERS, PhysicsSettings.FORMER_LAYERS);
        Layers layers = settings.layers();
        String name = typed.strip();
        String old = layers.name(layer).orElse("").strip();
        if (name.equals(old)) {
            return settings;
        }
        requireFree(layers, layer, name);
        List<String> names = new ArrayList<>(settings.get(PhysicsSettings.LAYERS));
        names.addAll(Collections.nCopies(Math.max(0, layer + 1 - names.size()), ""));
        names.set(layer, name);
        while (!names.isEmpty() && names.get(names.size() - 1).isBlank()) {
            names.remove(names.size() - 1);
        }
        PhysicsSettings renamed = withoutFormer(settings, name).with(PhysicsSettings.LAYERS, names);
        return layers.find(old).equals(OptionalInt.of(layer)) ? keeping(renamed, old, layer) : renamed;
    }

    /** Lets go of a former name. The pairs that used it take the layer's present one. */
    static PhysicsSettings forget(PhysicsSettings settings, String former) {
        requireReadable(settings, PhysicsSettings.IGNORE);
        Layers layers = settings.layers();
        List<List<String>> pairs = settings.get(PhysicsSettings.IGNORE).stream()
                .map(pair -> updated(pair, former, layers))
                .toList();
        return withoutFormer(withPairs(settings, PhysicsSettings.IGNORE, pairs), former);
    }

    /** Lets the layers of one set collide with those of another, or not. Other pairs stay as they were written. */
    static PhysicsSettings setColliding(PhysicsSettings settings, int some, int others, boolean collide) {
        requireReadable(settings, PhysicsSettings.IGNORE);
        Layers layers = settings.layers();
        List<List<String>> pairs = new ArrayList<>(settings.get(PhysicsSettings.IGNORE));
        BiPredicate<Integer, Integer> meant =
                (a, b) -> (has(some, a) && has(others, b)) || (has(some, b) && has(others, a));
        if (collide) {
            pairs.removeIf(pair -> pair.size() == 2
                    && pair.stream().allMatch(entry -> layers.find(entry).isPresent())
                    && meant.test(
                            layers.find(pair.get(0)).orElseThrow(),
                            layers.find(pair.get(1)).orElseThrow()));
        } else {
            for (int a = 0; a < Layers.COUNT; a++) {
                for (int b = a; b < Layers.COUNT; b++) {
                    if (meant.test(a, b) && collide(layers, a, b)) {
                        pairs.add(List.of(nameOf(layers, a), nameOf(layers, b)));
                    }
                }
            }
        }
        return withPairs(settings, PhysicsSettings.IGNORE, pairs);
    }

    static boolean collide(Layers layers, int a, int b) {
        return has(layers.allowedFor(1 << a), b);
    }

    /** Returns the layers worth showing: the first, and those that have a name, had one, or are in an ignored pair. */
    static List<Integer> inUse(Layers layers) {
        return IntStream.range(0, Layers.COUNT)
                .filter(layer -> layer == 0
                        || layers.name(layer).isPresent()
                        || !layers.formerNames(layer).isEmpty()
                        || layers.allowedFor(1 << layer) != -1)
                .boxed()
                .toList();
    }

    static String labelOf(Layers layers, int layer) {
        return layers.name(layer).orElse("Layer " + layer);
    }

    /** Returns a list of layers with the present name, or else the number, in place of a former name. */
    static List<String> updated(List<String> entries, String former, Layers layers) {
        OptionalInt layer = layers.find(former);
        return entries.stream()
                .map(entry ->
                        layer.isPresent() && entry.equalsIgnoreCase(former) ? nameOf(layers, layer.getAsInt()) : entry)
                .toList();
    }

    private static String nameOf(Layers layers, int layer) {
        return layers.namesOf(1 << layer).get(0);
    }

    private static boolean has(int set, int layer) {
        return (set >> layer & 1) != 0;
    }

    private static void requireFree(Layers layers, int layer, String name) {
        if (NUMBER.matcher(name).matches()) {
            throw new IllegalArgumentException("A layer's name cannot be a number.");
        }
        int other = layers.find(name).orElse(layer);
        if (other == layer) {
            return;
        }
        String quoted = Data.describe(name);
        if (layers.formerNames(other).stream().anyMatch(name::equalsIgnoreCase)) {
            throw new IllegalArgumentException("Scenes may still say " + quoted + " for layer " + other
                    + ". To use it here, first forget it under Former Names.");
        }
        throw new IllegalArgumentException(
                layers.name(other)
                                .map(String::strip)
                                .filter(name::equalsIgnoreCase)
                                .isPresent()
                        ? "Layer " + other + " is called " + quoted + " already."
                        : quoted + " always means layer 0.");
    }

    private static PhysicsSettings keeping(PhysicsSettings settings, String old, int layer) {
        Layers layers = settings.layers();
        int meaning = layers.find(old).orElse(-1);
        if (meaning == layer) {
            return settings;
        }
        if (meaning >= 0
                && layers.name(meaning)
                        .map(String::strip)
                        .filter(old::equalsIgnoreCase)
                        .isPresent()) {
            throw new IllegalArgumentException("Layer " + meaning + " is called " + Data.describe(old)
                    + " too, and would get this layer's colliders. Rename that one first.");
        }
        List<List<String>> former = new ArrayList<>(withoutFormer(settings, old).get(PhysicsSettings.FORMER_LAYERS));
        former.add(List.of(old, String.valueOf(layer)));
        return settings.with(PhysicsSettings.FORMER_LAYERS, former);
    }

    private static PhysicsSettings withoutFormer(PhysicsSettings settings, String name) {
        List<List<String>> others = settings.get(PhysicsSettings.FORMER_LAYERS).stream()
                .filter(entry -> entry.isEmpty() || !entry.get(0).equalsIgnoreCase(name))
                .toList();
        return withPairs(settings, PhysicsSettings.FORMER_LAYERS, others);
    }

    private static PhysicsSettings withPairs(
            PhysicsSettings settings, Property<List<List<String>>> key, List<List<String>> pairs) {
        return pairs.equals(settings.get(key)) ? settings : settings.with(key, pairs);
    }

    /** A value of the wrong form reads as the default, and writing that back would lose what was typed. */
    private static void requireReadable(PhysicsSettings settings, Property<?>... keys) {
        for (Property<?> key : keys) {
            if (settings.values().isSet(key) && settings.values().find(key).isEmpty()) {
                throw new IllegalArgumentException(
                        "\"" + key.key() + "\" in project.toml has a mistake. Mend that first.");
            }
        }
    }
}
