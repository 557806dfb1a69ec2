package dev.ballast.project;

import dev.ballast.scene.Data;
import dev.ballast.scene.Names;
import dev.ballast.scene.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A project's 32 collision layers: their names, and which pairs collide. A set of layers is an int with a bit for each. */
public final class Layers {
    public static final int COUNT = 32;

    private final List<String> names;
    private final Map<String, Integer> former = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final int[] allowed = new int[COUNT];
    private final List<String> mistakes = new ArrayList<>();

    Layers(List<String> names, List<List<String>> formerNames, List<List<String>> ignored) {
        this.names = names.subList(0, Math.min(COUNT, names.size()));
        Arrays.fill(allowed, -1);
        if (names.size() > COUNT) {
            mistakes.add("There are " + names.size() + " layer names, and only the first " + COUNT + " count.");
        }
        for (int layer = 0; layer < this.names.size(); layer++) {
            if (!names.get(layer).isBlank() && find(names.get(layer)).orElse(-1) != layer) {
                mistakes.add("The name " + Data.describe(names.get(layer)) + " of layer " + layer
                        + " already means another layer.");
            }
        }
        formerNames.forEach(this::remember);
        ignored.forEach(this::ignore);
    }

    /** Finds a layer by its number, or by its name or a former one, in any letter case. Layer 0 is also "default". */
    public OptionalInt find(String nameOrNumber) {
        String wanted = nameOrNumber.strip();
        if (wanted.matches("\\d{1,2}")) {
            int number = Integer.parseInt(wanted);
            return number < COUNT ? OptionalInt.of(number) : OptionalInt.empty();
        }
        OptionalInt named = IntStream.range(0, names.size())
                .filter(layer -> !wanted.isEmpty() && names.get(layer).strip().equalsIgnoreCase(wanted))
                .findFirst();
        if (named.isPresent()) {
            return named;
        }
        Integer renamed = former.get(wanted);
        if (renamed != null) {
            return OptionalInt.of(renamed);
        }
        return wanted.equalsIgnoreCase("default") ? OptionalInt.of(0) : OptionalInt.empty();
    }

    /** Returns the names that a layer had before, and that still mean it, sorted. */
    public List<String> formerNames(int layer) {
        return former.keySet().stream()
                .filter(name -> find(name).equals(OptionalInt.of(layer)))
                .toList();
    }

    /** Returns the name of a layer from 0 to 31, if it has one. */
    public Optional<String> name(int layer) {
        return layer < names.size() && !names.get(layer).isBlank() ? Optional.of(names.get(layer)) : Optional.empty();
    }

    /**
     * Returns the set of these layers.
     *
     * @throws IllegalArgumentException with a message for the user, if one is unknown
     */
    public int setOf(Collection<String> namesOrNumbers) {
        int set = 0;
        for (String layer : namesOrNumbers) {
            set |= 1 << find(layer).orElseThrow(() -> new IllegalArgumentException(unknown(layer)));
        }
        return set;
    }

    /** Returns a set's layers in order, each by its name where that means it, and else by its number. */
    public List<String> namesOf(int set) {
        return IntStream.range(0, COUNT)
                .filter(layer -> (set >> layer & 1) != 0)
                .mapToObj(layer -> name(layer)
                        .map(String::strip)
                        .filter(name -> find(name).equals(OptionalInt.of(layer)))
                        .orElse(String.valueOf(layer)))
                .toList();
    }

    /** Returns the layers that the matrix lets at least one of these collide with. */
    public int allowedFor(int layers) {
        int set = 0;
        for (int rest = layers; rest != 0; rest &= rest - 1) {
            set |= allowed[Integer.numberOfTrailingZeros(rest)];
        }
        return set;
    }

    /** Returns what is wrong with the names and the matrix. Those entries have no effect. */
    public List<Problem> problems() {
        return mistakes.stream().map(Problem::warning).toList();
    }

    private void remember(List<String> entry) {
        boolean shaped =
                entry.size() == 2 && !entry.get(0).isBlank() && !entry.get(0).matches("\\d{1,2}");
        OptionalInt layer = shaped ? find(entry.get(1)) : OptionalInt.empty();
        String opening = "The entry " + Data.describe(entry) + " of \"former_layers\" has no effect. ";
        if (layer.isEmpty()) {
            mistakes.add(opening + "It must be a name and the number of a layer.");
            return;
        }
        String name = entry.get(0);
        if (names.stream().map(String::strip).noneMatch(name::equalsIgnoreCase)) {
            former.putIfAbsent(name, layer.getAsInt());
        }
        if (!find(name).equals(layer)) {
            mistakes.add(opening + "That name now means layer " + find(name).orElseThrow() + ".");
        }
    }

    private void ignore(List<String> pair) {
        Optional<String> unknown =
                pair.stream().filter(layer -> find(layer).isEmpty()).findFirst();
        if (pair.size() != 2 || unknown.isPresent()) {
            mistakes.add("The entry " + Data.describe(pair) + " of \"ignore\" has no effect. "
                    + unknown.map(this::unknown).orElse("It must be a pair of layers."));
            return;
        }
        int a = find(pair.get(0)).orElseThrow();
        int b = find(pair.get(1)).orElseThrow();
        allowed[a] &= ~(1 << b);
        allowed[b] &= ~(1 << a);
    }

    private String unknown(String layer) {
        return "There is no layer " + Data.describe(layer) + ". "
                + Names.nearest(layer, names)
                        .map(nearest -> "The nearest name is \"" + nearest + "\". ")
                        .orElse("")
                + "Use a name from Project Settings, or a number from 0 to 31.";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layers that
                && names.equals(that.names)
                && former.equals(that.former)
                && Arrays.equals(allowed, that.allowed);
    }

    @Override
    public int hashCode() {
        return names.hashCode();
    }
}
