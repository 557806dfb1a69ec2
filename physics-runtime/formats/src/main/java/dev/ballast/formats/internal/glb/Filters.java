package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.formats.internal.input.UniqueNames;
import dev.ballast.project.Layers;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Layers and ignore lists as collision systems. Readers disagree on what it means to be in several, so each collider is in just one. */
final class Filters {
    /** Colliders that all others treat alike: they are on the same layers, and ignore lists name them by the same ids. */
    private record Kind(int layers, List<String> ignoredAs) {}

    private final Map<String, Kind> kinds = new HashMap<>();
    private final Map<Kind, String> systems = new LinkedHashMap<>();
    private final Map<String, Set<String>> ignoredBy = new HashMap<>();
    private final boolean needed;

    /** {@code parted} has, for a body, the ids of the bodies that it must not touch besides. */
    Filters(Output out, Map<String, List<String>> parted) {
        for (BodyPlan body : out.bodies()) {
            for (ColliderPlan collider : body.colliders()) {
                ignoredBy.put(
                        collider.id(),
                        Stream.of(collider.ignored(), parted.getOrDefault(body.id(), List.of()))
                                .flatMap(List::stream)
                                .collect(Collectors.toSet()));
            }
        }
        Set<String> ignored = ignoredBy.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        UniqueNames names = new UniqueNames("no layer");
        Layers layers = out.blueprint().settings().layers();
        for (BodyPlan body : out.bodies()) {
            for (ColliderPlan collider : body.colliders()) {
                Kind kind = new Kind(
                        collider.layers(),
                        Stream.of(collider.id(), body.id())
                                .distinct()
                                .filter(ignored::contains)
                                .toList());
                kinds.put(collider.id(), kind);
                systems.computeIfAbsent(
                        kind,
                        unused -> names.claim(
                                kind.ignoredAs().isEmpty()
                                        ? String.join("+", layers.namesOf(kind.layers()))
                                        : out.nameOf(kind.ignoredAs().get(0))));
            }
        }
        needed = out.colliders()
                .anyMatch(collider ->
                        collider.layers() != 1 || shunnedBy(collider).findAny().isPresent());
    }

    boolean areNeeded() {
        return needed;
    }

    ObjectNode of(ColliderPlan collider) {
        ObjectNode filter = Json.object();
        filter.putArray("collisionSystems").add(systems.get(kinds.get(collider.id())));
        shunnedBy(collider)
                .forEach(system ->
                        filter.withArrayProperty("notCollideWithSystems").add(system));
        return filter;
    }

    private Stream<String> shunnedBy(ColliderPlan collider) {
        Set<String> ignored = ignoredBy.getOrDefault(collider.id(), Set.of());
        return systems.entrySet().stream()
                .filter(system -> (system.getKey().layers() & collider.collidesWith()) == 0
                        || !Collections.disjoint(system.getKey().ignoredAs(), ignored))
                .map(Map.Entry::getValue);
    }
}
