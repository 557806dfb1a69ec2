package dev.ballast.formats.internal.nodes;

import dev.ballast.component.Collider;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.project.Layers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Keeps apart the colliders that collision filters do, by layers and ignore lists. */
final class Filters {
    /** With more kinds than this, a filter that one collider alone has is not worth a layer. */
    private static final int FEW = 8;

    private static final int MOST_LAYERS = 16;
    private static final long MOST_IGNORED = 200_000;

    private record Filter(Set<String> systems, Optional<Set<String>> only, Set<String> never) {
        /** One in no system counts as in all, like a collider with no filter. */
        boolean accepts(Filter other) {
            return other.systems.isEmpty()
                    || other.systems.stream()
                            .anyMatch(system -> !never.contains(system)
                                    && only.map(some -> some.contains(system)).orElse(true));
        }

        boolean meets(Filter other) {
            return accepts(other) && other.accepts(this);
        }
    }

    private final Map<Filter, List<String>> users = new LinkedHashMap<>();

    void add(String collider, Part filter) {
        Optional<Set<String>> only = Optional.of(filter.get("collideWithSystems"))
                .filter(Part::exists)
                .map(Filters::namesIn);
        users.computeIfAbsent(
                        new Filter(
                                namesIn(filter.get("collisionSystems")),
                                only,
                                namesIn(filter.get("notCollideWithSystems"))),
                        unused -> new ArrayList<>())
                .add(collider);
    }

    /** Layers are taken from the last down, as projects name theirs from the first up. */
    void applyTo(Draft draft) {
        List<Filter> choosy = users.keySet().stream()
                .filter(filter -> {
                    draft.reached(0.9);
                    return !users.keySet().stream().allMatch(filter::meets);
                })
                .toList();
        Map<Filter, Integer> layers = new LinkedHashMap<>();
        choosy.stream()
                .filter(filter -> choosy.size() <= FEW || usersOf(filter).size() > 1)
                .sorted(Comparator.comparingInt(filter -> -usersOf(filter).size()))
                .limit(MOST_LAYERS)
                .forEach(filter -> layers.put(filter, Layers.COUNT - 1 - layers.size()));
        layers.forEach((filter, layer) -> {
            Set<Integer> shunned = layers.entrySet().stream()
                    .filter(other -> !filter.meets(other.getKey()))
                    .map(Map.Entry::getValue)
                    .collect(Collectors.toSet());
            List<String> met = IntStream.range(0, Layers.COUNT)
                    .filter(other -> !shunned.contains(other))
                    .mapToObj(String::valueOf)
                    .toList();
            usersOf(filter)
                    .forEach(id -> draft.update(
                            id,
                            entity -> entity.with(Collider.LAYERS, List.of(layer.toString()))
                                    .with(Collider.COLLIDES_WITH, met)));
            draft.notes()
                    .add(
                            "Collision systems became numbered layers.",
                            String.join(" + ", filter.systems()) + ": " + layer);
        });
        long ignored = 0;
        for (Filter filter :
                choosy.stream().filter(each -> !layers.containsKey(each)).toList()) {
            draft.reached(0.9);
            List<String> others = choosy.stream()
                    .filter(other -> !filter.meets(other))
                    .flatMap(other -> usersOf(other).stream())
                    .toList();
            ignored += (long) others.size() * usersOf(filter).size();
            if (ignored > MOST_IGNORED) {
                draft.notes()
                        .add(
                                "The file has more collision filters than layers and ignore lists can hold, so some were left out.");
                return;
            }
            usersOf(filter)
                    .forEach(id -> draft.update(
                            id,
                            entity -> entity.with(
                                    Collider.IGNORE,
                                    others.stream()
                                            .filter(other -> !other.equals(id))
                                            .toList())));
        }
    }

    private List<String> usersOf(Filter filter) {
        return users.getOrDefault(filter, List.of());
    }

    private static Set<String> namesIn(Part list) {
        return list.items().stream().map(name -> name.json().asText()).collect(Collectors.toCollection(TreeSet::new));
    }
}
