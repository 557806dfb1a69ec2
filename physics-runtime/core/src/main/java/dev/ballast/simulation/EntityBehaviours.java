package dev.ballast.simulation;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;

/** The behaviours that {@link BehaviourProvider}s give to a scene's entities. */
final class EntityBehaviours {
    private static final List<BehaviourProvider> PROVIDERS =
            ServiceLoader.load(BehaviourProvider.class, BehaviourProvider.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    record Key(String entity, String component) {}

    /** The behaviours' states at one moment. The places are shared from frame to frame. */
    record States(Map<Key, Integer> places, List<Optional<Object>> values) {
        Optional<Object> of(Key key) {
            return Optional.ofNullable(places.get(key)).flatMap(values::get);
        }
    }

    private final SortedMap<Key, Behaviour> byKey =
            new TreeMap<>(Comparator.comparing(Key::entity).thenComparing(Key::component));
    private List<Behaviour> all = List.of();
    private Map<Key, Integer> places = Map.of();

    EntityBehaviours(Blueprint start) {
        if (!PROVIDERS.isEmpty()) {
            review(start.scene().entities().stream().map(Entity::id).toList(), start);
        }
    }

    /** Returns them in the order in which they run. An edit does not change the list. */
    List<Behaviour> all() {
        return all;
    }

    void follow(Blueprint before, Blueprint now) {
        if (!PROVIDERS.isEmpty()) {
            review(now.scene().entitiesDifferingFrom(before.scene()), now);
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
        byKey.forEach((key, behaviour) -> saved.of(key).ifPresent(behaviour::restoreState));
    }

    private void review(Collection<String> ids, Blueprint blueprint) {
        boolean changed = false;
        for (BehaviourProvider provider : PROVIDERS) {
            ComponentType type = provider.component();
            boolean known = blueprint.project().components().find(type.name()).isPresent();
            for (String id : ids) {
                Key key = new Key(id, type.name());
                if (!known
                        || blueprint
                                .scene()
                                .find(id)
                                .filter(entity -> entity.has(type))
                                .isEmpty()) {
                    changed |= byKey.remove(key) != null;
                } else if (!byKey.containsKey(key)) {
                    byKey.put(key, provider.behaviourOf(id));
                    changed = true;
                }
            }
        }
        if (changed) {
            all = List.copyOf(byKey.values());
            Map<Key, Integer> numbered = new HashMap<>();
            byKey.keySet().forEach(key -> numbered.put(key, numbered.size()));
            places = numbered;
        }
    }
}
