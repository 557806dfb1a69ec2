package dev.ballast.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * The changes to one part, in the form in which its owner stores them: laid out as an entity is in a file, with a null
 * for a key that is unset or a component that is detached. Only the last change to each key is kept.
 */
record PartOverride(String part, PSortedMap<String, Object> data) {
    private static final String COMPONENTS = "components";
    private static final String CHILDREN = "children";
    private static final String REMOVED = "removed";
    private static final Set<String> NOT_OWN_KEYS = Set.of(COMPONENTS, CHILDREN, REMOVED);

    static PartOverride of(Entity owner, String part) {
        return new PartOverride(part, asMap(owner.overrides().data().get(part)));
    }

    static boolean isWellFormed(Entity owner, String part) {
        return remedyForLayout(owner, part).isEmpty();
    }

    /** Says how to write an override that is not well formed. */
    static Optional<String> remedyForLayout(Entity owner, String part) {
        if (!(owner.overrides().data().get(part) instanceof Map<?, ?> map)) {
            return Optional.of("Write it in braces, as an entity is");
        }
        if (map.containsKey(CHILDREN) && !(map.get(CHILDREN) instanceof List)) {
            return Optional.of("Write \"children\" as a list of ids in square brackets");
        }
        if (map.containsKey(REMOVED) && !(map.get(REMOVED) instanceof Boolean)) {
            return Optional.of("Write \"removed\" as true or false, without quotes");
        }
        boolean sound = !map.containsKey(COMPONENTS)
                || (map.get(COMPONENTS) instanceof Map<?, ?> components
                        && components.values().stream().allMatch(keys -> keys == Data.NULL || keys instanceof Map));
        return sound ? Optional.empty() : Optional.of("Write \"components\" as in { \"collider\": {} }");
    }

    Entity storeOn(Entity owner) {
        return data.isEmpty() ? owner.withoutKey(Entity.OVERRIDES, part) : owner.withData(Entity.OVERRIDES, part, data);
    }

    /** Returns the changes to the keys and components of the part as it is generated. */
    List<SceneChange> changesTo(Entity plain) {
        List<SceneChange> changes = new ArrayList<>();
        addKeyChanges(Entity.OWN, changes);
        components().forEach((name, keys) -> {
            if (keys == Data.NULL) {
                changes.add(new SceneChange.Detach(part, name));
                return;
            }
            if (plain.component(name).isEmpty()) {
                changes.add(new SceneChange.Attach(part, Component.named(name)));
            }
            addKeyChanges(name, changes);
        });
        return changes;
    }

    /** Returns the parts that were moved here or reordered, in their order; none where that was never done. */
    List<String> children() {
        return data.get(CHILDREN) instanceof List<?> ids
                ? ids.stream()
                        .map(id -> id instanceof Double number ? Data.format(number) : id.toString())
                        .toList()
                : List.of();
    }

    boolean isRemoved() {
        return data.getOrDefault(REMOVED, false).equals(true);
    }

    boolean has(String component, String key) {
        return keysOf(component).containsKey(key);
    }

    boolean has(String component) {
        return component.equals(Entity.OWN)
                ? !keysOf(component).isEmpty()
                : components().containsKey(component);
    }

    /** Sets a key, or unsets it where the value is {@link Data#NULL}. */
    PartOverride withKey(String component, String key, Object value) {
        return withKeys(component, keysOf(component).plus(key, value));
    }

    PartOverride withoutKey(String component, String key) {
        return has(component, key) ? withKeys(component, keysOf(component).minus(key)) : this;
    }

    /** Attaches a component in place of the one that the part may be generated with. */
    PartOverride attaching(Component values, Optional<Entity> plain) {
        PSortedMap<String, Object> keys = TreePMap.from(values.data());
        for (String key : plain.flatMap(entity -> entity.component(values.name()))
                .map(old -> old.data().keySet())
                .orElse(Set.of())) {
            keys = keys.containsKey(key) ? keys : keys.plus(key, Data.NULL);
        }
        return withKeys(values.name(), keys);
    }

    PartOverride detaching(String component) {
        return withComponents(components().plus(component, Data.NULL));
    }

    PartOverride without(String component) {
        return component.equals(Entity.OWN)
                ? withKeys(component, TreePMap.empty())
                : withComponents(components().minus(component));
    }

    PartOverride withChildren(List<String> parts) {
        return new PartOverride(part, parts.isEmpty() ? data.minus(CHILDREN) : data.plus(CHILDREN, parts));
    }

    PartOverride removed() {
        return new PartOverride(part, data.plus(REMOVED, true));
    }

    /** Drops what says nothing: taking away what the part is generated without, and attaching what it has. */
    PartOverride tidied(Entity plain) {
        PartOverride result = withoutIdleUnsets(plain.ownKeys());
        for (Map.Entry<String, Object> entry : components().entrySet()) {
            String name = entry.getKey();
            Optional<Component> given = plain.component(name);
            if (entry.getValue() == Data.NULL) {
                result = given.isPresent() ? result : result.without(name);
            } else {
                result = result.withoutIdleUnsets(given.orElse(Component.named(name)));
                result = given.isPresent() && result.keysOf(name).isEmpty() ? result.without(name) : result;
            }
        }
        return result;
    }

    PartOverride mapComponents(UnaryOperator<Component> change) {
        PartOverride result = this;
        for (String name : components().keySet()) {
            Component values = Component.named(name);
            for (Map.Entry<String, Object> entry : keysOf(name).entrySet()) {
                values = values.withData(entry.getKey(), entry.getValue());
            }
            result = values.data().isEmpty()
                    ? result
                    : result.withKeys(name, TreePMap.from(change.apply(values).data()));
        }
        return result;
    }

    private void addKeyChanges(String component, List<SceneChange> into) {
        keysOf(component)
                .forEach((key, value) -> into.add(
                        value == Data.NULL
                                ? new SceneChange.UnsetKey(part, component, key)
                                : new SceneChange.SetKey(part, component, key, value)));
    }

    private PartOverride withoutIdleUnsets(Component given) {
        PartOverride result = this;
        for (Map.Entry<String, Object> entry : keysOf(given.name()).entrySet()) {
            if (entry.getValue() == Data.NULL && !given.data().containsKey(entry.getKey())) {
                result = result.withoutKey(given.name(), entry.getKey());
            }
        }
        return result;
    }

    private PSortedMap<String, Object> components() {
        return asMap(data.get(COMPONENTS));
    }

    private PSortedMap<String, Object> keysOf(String component) {
        return component.equals(Entity.OWN)
                ? data.minusAll(NOT_OWN_KEYS)
                : asMap(components().get(component));
    }

    private PartOverride withKeys(String component, PSortedMap<String, Object> keys) {
        return component.equals(Entity.OWN)
                ? new PartOverride(
                        part, data.minusAll(keysOf(component).keySet()).plusAll(keys))
                : withComponents(components().plus(component, keys));
    }

    private PartOverride withComponents(PSortedMap<String, Object> components) {
        return new PartOverride(
                part, components.isEmpty() ? data.minus(COMPONENTS) : data.plus(COMPONENTS, components));
    }

    private static PSortedMap<String, Object> asMap(@Nullable Object stored) {
        SortedMap<String, Object> keys = new TreeMap<>();
        if (stored instanceof Map<?, ?> map) {
            map.forEach((key, value) -> keys.put(key.toString(), value));
        }
        return TreePMap.from(keys);
    }
}
