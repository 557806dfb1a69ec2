package dev.ballast.scene;

import dev.ballast.geometry.Dimension;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** The immutable values of one component. It holds any key and any {@link Data}, declared or not, valid or not. */
public final class Component {
    private final String name;
    private final PSortedMap<String, Object> data;

    private Component(String name, PSortedMap<String, Object> data) {
        this.name = name;
        this.data = data;
    }

    /** Returns a component with no key set. */
    public static Component named(String name) {
        return new Component(name, TreePMap.empty());
    }

    public String name() {
        return name;
    }

    /** Returns the keys that are set, sorted, with their data in the file's units. */
    public Map<String, Object> data() {
        return data;
    }

    /** Returns the data that is set for a property, or else its default. */
    public Object data(Property<?> property) {
        return data.getOrDefault(property.key(), property.defaultData());
    }

    /** Tells whether the key is there, even with its default or with an invalid value. */
    public boolean isSet(Property<?> property) {
        return data.containsKey(property.key());
    }

    /** Returns the value; the default where it is left out or invalid. */
    public <T> T get(Property<T> property) {
        return find(property).orElseGet(() -> decode(property, property.defaultData()));
    }

    /** Returns the value, where one is set and valid. */
    public <T> Optional<T> find(Property<T> property) {
        Object stored = data.get(property.key());
        try {
            return stored == null ? Optional.empty() : Optional.of(decode(property, property.check(stored)));
        } catch (InvalidValueException reportedAsProblem) {
            return Optional.empty();
        }
    }

    /** Sets a value. Where a unit depends on another key, as a joint's limits do on its kind, set that key first. */
    public <T> Component with(Property<T> property, T value) {
        return withData(property.key(), property.type().encode(value, unitOf(property)));
    }

    /** Sets a key to {@link Data} in the file's units, unchecked. */
    public Component withData(String key, Object value) {
        Object copy = Data.copyOf(value);
        return copy.equals(data.get(key)) ? this : new Component(name, data.plus(key, copy));
    }

    public Component without(String key) {
        return data.containsKey(key) ? new Component(name, data.minus(key)) : this;
    }

    private <T> T decode(Property<T> property, Object normalized) {
        return property.type().decode(normalized, unitOf(property));
    }

    private Unit unitOf(Property<?> property) {
        return property.unit(this, Dimension.THREE_D);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || (other instanceof Component that && name.equals(that.name) && data.equals(that.data));
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, data);
    }

    @Override
    public String toString() {
        return name + data;
    }
}
