package dev.ballast.scene;

import dev.ballast.scene.internal.SizeLimits;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * An authored scene together with the entities that its components generate. Panels and simulations read a scene
 * through this, so that a generated entity is an ordinary one to them; files are written from the authored scene.
 */
public final class Expansion {
    private final Generation.Sources sources;
    private final Scene authored;
    private final Scene expanded;
    private final PSortedMap<String, Instance> instances;

    private Expansion(
            Generation.Sources sources, Scene authored, Scene expanded, PSortedMap<String, Instance> instances) {
        this.sources = sources;
        this.authored = authored;
        this.expanded = expanded;
        this.instances = instances;
    }

    /** Expands a scene. {@code SceneFile.in(project)} gives a project's prefabs. */
    public static Expansion of(Scene authored, ComponentRegistry registry, SceneSource scenes) {
        return empty(new Generation.Sources(registry, scenes)).update(authored);
    }

    static Expansion empty(Generation.Sources sources) {
        return new Expansion(sources, Scene.empty(), Scene.empty(), TreePMap.empty());
    }

    public Scene authored() {
        return authored;
    }

    /** Returns the authored entities and the generated ones, which follow their owner's authored children. */
    public Scene scene() {
        return expanded;
    }

    /** Returns the expansion of an edited scene. Only the owners whose components changed generate again. */
    public Expansion update(Scene edited) {
        return update(edited, new Generation(sources));
    }

    /** Returns the expansion of the same scene with prefabs that may have changed. What did not is shared. */
    public Expansion withScenes(SceneSource scenes) {
        Generation.Sources fresh = new Generation.Sources(sources.registry(), scenes);
        Generation generation = new Generation(fresh);
        Map<String, @Nullable Instance> remade = new TreeMap<>();
        instances.keySet().forEach(id -> remade.put(id, generation.instanceOf(authored.entity(id), null)));
        return new Expansion(fresh, authored, expanded, instances).with(authored, remade, generation);
    }

    /**
     * Returns the authored scene that an edit of {@link #scene()} amounts to. What it changed on generated entities
     * becomes {@link Overrides} on their owners; an entity that it put below one stays authored, and keeps its id.
     *
     * @throws IllegalArgumentException with a sentence for the user, if it moved a generated entity out of its owner
     */
    public Scene absorb(Scene edited) {
        return instances.isEmpty() ? edited : new Absorption(this, instances, edited).run();
    }

    /** Returns what keeps owners from generating, and the overrides that have no effect, by the owners' ids. */
    public List<Problem> problems() {
        return instances.values().stream().flatMap(this::problemsIn).toList();
    }

    /** Returns those of {@link #problems()} that are on one entity. */
    public List<Problem> problemsOf(String id) {
        return Stream.ofNullable(instances.get(Overrides.ownerOf(expanded, id).orElse(id)))
                .flatMap(this::problemsIn)
                .filter(problem -> problem.entity().equals(Optional.of(id)))
                .toList();
    }

    /** Returns the keys of an authored owner's overrides that have no effect, as their parts are gone. */
    public Set<String> unusedOverridesOf(String owner) {
        Instance instance = instances.get(owner);
        return instance == null
                ? Set.of()
                : Collections.unmodifiableSet(instance.unused().keySet());
    }

    Expansion update(Scene edited, Generation generation) {
        Map<String, @Nullable Instance> remade = new TreeMap<>();
        for (String id : edited.entitiesDifferingFrom(authored)) {
            Instance old = instances.get(id);
            Instance made = edited.contains(id) ? generation.instanceOf(edited.entity(id), old) : null;
            if (made != old) {
                remade.put(id, made);
            }
        }
        return with(edited, remade, generation);
    }

    private Expansion with(Scene edited, Map<String, @Nullable Instance> remade, Generation generation) {
        if (instances.isEmpty() && remade.isEmpty()) {
            return new Expansion(sources, edited, edited, instances);
        }
        Grafting grafting = new Grafting(sources.registry(), edited);
        Scene scene = instances.isEmpty() ? edited : expanded.apply(authored.changesTo(edited));
        long size = scene.size()
                + remade.entrySet().stream()
                        .mapToLong(entry -> sizeOf(entry.getValue()) - sizeOf(instances.get(entry.getKey())))
                        .sum();
        Set<String> rearranged = ownersWithOtherChildren(edited);
        SortedSet<String> owners = new TreeSet<>(remade.keySet());
        owners.addAll(rearranged);
        PSortedMap<String, Instance> all = instances;
        for (String id : owners) {
            Instance old = instances.get(id);
            Instance made = remade.getOrDefault(id, old);
            if (made == null) {
                scene = edited.contains(id) ? grafting.clear(scene, id) : scene;
            } else if (old != null
                    && !rearranged.contains(id)
                    && made.parts().scene().hasTreeOf(old.parts().scene())) {
                scene = grafting.refresh(scene, old, made);
            } else {
                scene = grafting.clear(scene, id);
                try {
                    checkSize(size);
                    scene = grafting.graft(scene, made);
                } catch (IllegalArgumentException e) {
                    made = generation.failed(made.owner(), "Its parts are left out. " + e.getMessage());
                }
            }
            all = made == null ? all.minus(id) : all.plus(id, made);
        }
        return new Expansion(sources, edited, all.isEmpty() ? edited : scene, all);
    }

    private Set<String> ownersWithOtherChildren(Scene edited) {
        Stream<String> ofRemounted = edited.entitiesDifferingFrom(authored).stream()
                .filter(id -> edited.contains(id)
                        && !edited.find(id)
                                .flatMap(Grafting::partAbove)
                                .equals(authored.find(id).flatMap(Grafting::partAbove)))
                .flatMap(id -> edited.parent(id).stream());
        return Stream.concat(edited.parentsDifferingFrom(authored).stream().flatMap(Stream::ofNullable), ofRemounted)
                .filter(instances::containsKey)
                .collect(Collectors.toSet());
    }

    private Stream<Problem> problemsIn(Instance instance) {
        String owner = instance.owner().id();
        Stream<Problem> strays = authored.children(owner).stream()
                .map(authored::entity)
                .flatMap(child -> Grafting.partAbove(child)
                        .filter(part -> instance.failure().isEmpty()
                                && !instance.parts().scene().contains(part))
                        .map(part -> Problem.warning(Data.describe(child.displayName()) + " was below its part "
                                        + Data.describe(part) + ", which is gone. Drag it to another parent.")
                                .on(owner))
                        .stream());
        return Stream.concat(instance.problems().stream(), strays);
    }

    private static long sizeOf(@Nullable Instance instance) {
        return instance == null ? 0 : instance.parts().scene().size();
    }

    private static void checkSize(long size) {
        if (size > SizeLimits.MAX_ENTITIES) {
            throw new IllegalArgumentException("The scene would have more than the limit of 1,000,000 entities.");
        }
    }
}
