package dev.ballast.simulation;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The behaviours that {@link BehaviourProvider}s give to a scene's entities. */
final class EntityBehaviours {
    private static final Map<String, BehaviourProvider> INSTALLED =
            ServiceLoader.load(BehaviourProvider.class, BehaviourProvider.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .collect(Collectors.toUnmodifiableMap(
                            provider -> provider.component().name(), provider -> provider));

    record Key(String entity, String component) {}

    /** The behaviours' states at one moment. The places are shared from frame to frame. */
    record States(Map<Key, Integer> places, List<Optional<Object>> values) {
        Optional<Object> of(Key key) {
            return Optional.ofNullable(places.get(key)).flatMap(values::get);
        }
    }

    private record Given(BehaviourProvider provider, Behaviour behaviour) {}

    private final SortedMap<Key, Given> byKey =
            new TreeMap<>(Comparator.comparing(Key::entity).thenComparing(Key::component));
    private Map<String, BehaviourProvider> providers = Map.of();
    private List<Behaviour> all = List.of();
    private List<Behaviour> early = List.of();
    private List<Behaviour> late = List.of();
    private Map<Key, Integer> places = Map.of();

    EntityBehaviours(Blueprint start) {
        reviewAll(start);
    }

    /** Returns them by their entities' ids. An edit does not change this list, or the next two. */
    List<Behaviour> all() {
        return all;
    }

    /** Returns those that run before the step's commands. */
    List<Behaviour> early() {
        return early;
    }

    List<Behaviour> late() {
        return late;
    }

    void follow(Blueprint before, Blueprint now) {
        if (before.project().components() != now.project().components()) {
            reviewAll(now);
        } else if (!providers.isEmpty()) {
            review(now.scene().entitiesDifferingFrom(before.scene()), now.scene());
        }
    }

    States save() {
        return new States(
                places,
                all.isEmpty()
                        ? List.of()
                        : all.stream().map(Behaviour::saveState).toList());
    }

    void restore(States saved) {
        byKey.forEach((key, given) -> saved.of(key).ifPresent(given.behaviour()::restoreState));
    }

    /** Returns a row of an entity, a component and a state for each that stores one. */
    List<List<Object>> store() {
        List<List<Object>> rows = new ArrayList<>();
        byKey.forEach((key, given) -> given.behaviour()
                .exportState()
                .ifPresent(state -> rows.add(List.of(key.entity(), key.component(), state))));
        return rows;
    }

    void load(List<List<?>> rows) {
        for (List<?> row : rows) {
            Optional.ofNullable(byKey.get(new Key((String) row.get(0), (String) row.get(1))))
                    .ifPresent(given -> given.behaviour().importState((List<?>) row.get(2)));
        }
    }

    private void reviewAll(Blueprint blueprint) {
        providers = new HashMap<>();
        for (ComponentType type : blueprint.project().components().types()) {
            type.role(BehaviourProvider.class)
                    .or(() -> Optional.ofNullable(INSTALLED.get(type.name())))
                    .ifPresent(provider -> providers.put(type.name(), provider));
        }
        Stream<String> present = providers.isEmpty()
                ? Stream.empty()
                : blueprint.scene().entities().stream().map(Entity::id);
        review(Stream.concat(byKey.keySet().stream().map(Key::entity), present).toList(), blueprint.scene());
    }

    private void review(Collection<String> ids, Scene scene) {
        boolean changed = false;
        for (String id : ids) {
            Entity entity = scene.find(id).orElseGet(() -> Entity.of(id));
            changed |= byKey.subMap(new Key(id, ""), new Key(id + '\0', ""))
                    .keySet()
                    .removeIf(key -> !providers.containsKey(key.component())
                            || entity.component(key.component()).isEmpty());
            for (Component component : entity.components()) {
                BehaviourProvider provider = providers.get(component.name());
                changed |= provider != null && give(new Key(id, component.name()), provider);
            }
        }
        if (changed) {
            all = those(provider -> true);
            early = those(provider -> !provider.runsAfterCommands());
            late = those(BehaviourProvider::runsAfterCommands);
            Map<Key, Integer> numbered = new HashMap<>();
            byKey.keySet().forEach(key -> numbered.put(key, numbered.size()));
            places = numbered;
        }
    }

    /** Tells whether it took a new behaviour. */
    private boolean give(Key key, BehaviourProvider provider) {
        Given former = byKey.get(key);
        if (former != null && former.provider() == provider) {
            return false;
        }
        Behaviour behaviour = provider.behaviourOf(key.entity());
        Optional.ofNullable(former).flatMap(old -> old.behaviour().saveState()).ifPresent(behaviour::restoreState);
        byKey.put(key, new Given(provider, behaviour));
        return true;
    }

    private List<Behaviour> those(Predicate<BehaviourProvider> wanted) {
        return byKey.values().stream()
                .filter(given -> wanted.test(given.provider()))
                .map(Given::behaviour)
                .toList();
    }
}
