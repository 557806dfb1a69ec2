package dev.ballast.scene;

import dev.ballast.backend.Capability;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.internal.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one declaration of a key of a component. The inspector, the files and validation all work from it.
 *
 * @param <T> the typed value, in metres, kilograms, seconds and radians
 */
public final class Property<T> {
    private final String component;
    private final String key;
    private final ValueType<T> type;
    private final Object defaultData;
    private final String label;
    private final String help;
    private final BiFunction<Component, Dimension, Unit> unit;
    private final Interval range;
    private final BiPredicate<Component, Dimension> applies;
    private final BiFunction<Component, Dimension, Axes> axes;
    private final Map<Object, Dimension> choiceWorlds;
    private final @Nullable BiFunction<Component, Dimension, T> example;
    private final @Nullable Lookup<T> start;
    private final @Nullable String whenLeftOut;
    private final boolean hidden;
    private final @Nullable Capability capability;

    private Property(Builder<T> builder) {
        component = builder.component;
        key = builder.key;
        type = builder.type;
        defaultData = builder.defaultData;
        label = builder.label;
        help = builder.help;
        unit = builder.unit;
        range = builder.range;
        applies = builder.applies;
        axes = builder.axes;
        choiceWorlds = Map.copyOf(builder.choiceWorlds);
        example = builder.example;
        start = builder.start;
        whenLeftOut = builder.whenLeftOut;
        hidden = builder.hidden;
        capability = builder.capability;
    }

    /** Starts a declaration. The key is permanent, and the default is in the file's units. */
    public static <T> Builder<T> of(String component, String key, ValueType<T> type, T defaultValue) {
        return new Builder<>(component, key, type, type.encode(defaultValue, Unit.NONE));
    }

    /** Returns the name of the component that holds this key. */
    public String component() {
        return component;
    }

    public String key() {
        return key;
    }

    public ValueType<T> type() {
        return type;
    }

    /** Returns the default as {@link Data}. Where leaving out has a meaning of its own, this is a value to start from. */
    public Object defaultData() {
        return defaultData;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    /** Returns the unit, which may depend on other keys: a joint's limits are angles or lengths, by its kind. */
    public Unit unit(Component values, Dimension dimension) {
        return unit.apply(values, dimension);
    }

    /** Returns the bounds of every number in the value, in the file's units. */
    public Interval range() {
        return range;
    }

    /** Tells whether the key has any effect, given the component's other values and the entity's world. */
    public boolean appliesTo(Component values, Dimension dimension) {
        return applies.test(values, dimension);
    }

    /** Tells whether the key is kept by a program, and not for people to see or change. */
    public boolean isHidden() {
        return hidden;
    }

    /** Returns which of X, Y and Z have an effect, in a value that has such parts. */
    public Axes axes(Component values, Dimension dimension) {
        return axes.apply(values, dimension);
    }

    /** Returns the only world in which one of a choice's names has a meaning; nothing where it has one in both. */
    public Optional<Dimension> worldOf(String choice) {
        return Optional.ofNullable(choiceWorlds.get(choice));
    }

    /** Returns {@link Data} that works with the other values, for a key whose default is no use once it applies. */
    public Optional<Object> example(Component values, Dimension dimension) {
        return Optional.ofNullable(example)
                .map(source -> type.encode(source.apply(values, dimension), unit(values, dimension)));
    }

    /** Returns what finds the value that a left-out key amounts to, where the declaration knows. */
    public Optional<Lookup<T>> start() {
        return Optional.ofNullable(start);
    }

    /** Returns what leaving the key out means, such as "From the colliders", where that is not its default. */
    public Optional<String> whenLeftOut() {
        return Optional.ofNullable(whenLeftOut);
    }

    /** Returns what a backend must be able to do once the key is given a value other than its default. */
    public Optional<Capability> capability() {
        return Optional.ofNullable(capability);
    }

    /** Tells whether storing this data says no more than leaving the key out. */
    public boolean isDefault(Object data) {
        return whenLeftOut == null && defaultData.equals(data);
    }

    /**
     * Returns the data in its clean form.
     *
     * @throws InvalidValueException if it has the wrong type or is out of range
     */
    public Object check(Object data) {
        Object normalized = type.normalize(data);
        checkRange(normalized);
        return normalized;
    }

    private void checkRange(Object data) {
        if (data instanceof Double number && !range.contains(number)) {
            String bound = number < range.min()
                    ? "at least " + Data.format(range.min())
                    : "at most " + Data.format(range.max());
            throw InvalidValueException.expected(bound, data);
        } else if (data instanceof List<?> list) {
            list.forEach(this::checkRange);
        } else if (data instanceof Map<?, ?> map) {
            map.values().forEach(this::checkRange);
        }
    }

    @Override
    public String toString() {
        return component.isEmpty() ? key : component + "." + key;
    }

    /** A declaration being written. */
    public static final class Builder<T> {
        private final String component;
        private final String key;
        private final ValueType<T> type;
        private final Object defaultData;
        private String label;
        private String help = "";
        private BiFunction<Component, Dimension, Unit> unit = (values, dimension) -> Unit.NONE;
        private Interval range = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        private BiPredicate<Component, Dimension> applies = (values, dimension) -> true;
        private BiFunction<Component, Dimension, Axes> axes = (values, dimension) -> Axes.ALL;
        private final Map<Object, Dimension> choiceWorlds = new HashMap<>();
        private @Nullable BiFunction<Component, Dimension, T> example;
        private @Nullable Lookup<T> start;
        private @Nullable String whenLeftOut;
        private boolean hidden;
        private @Nullable Capability capability;

        private Builder(String component, String key, ValueType<T> type, Object defaultData) {
            this.component = component;
            this.key = key;
            this.type = type;
            this.defaultData = defaultData;
            this.label = Spelling.label(key);
        }

        public Builder<T> label(String text) {
            label = text;
            return this;
        }

        public Builder<T> unit(Unit fixed) {
            return unit((values, dimension) -> fixed);
        }

        /** Sets a unit that varies. Whether it is angular must not depend on the dimension. */
        public Builder<T> unit(BiFunction<Component, Dimension, Unit> varying) {
            unit = varying;
            return this;
        }

        /** Bounds every number in the value, in the file's units. */
        public Builder<T> range(double min, double max) {
            range = new Interval(min, max);
            return this;
        }

        /** Adds a condition on the component's other values for the key to apply. */
        public Builder<T> when(Predicate<Component> condition) {
            return whenIn((values, dimension) -> condition.test(values));
        }

        /** Adds a condition that also looks at the entity's world. */
        public Builder<T> whenIn(BiPredicate<Component, Dimension> condition) {
            applies = applies.and(condition);
            return this;
        }

        /** Says which of X, Y and Z have an effect. */
        public Builder<T> axes(BiFunction<Component, Dimension, Axes> varying) {
            axes = varying;
            return this;
        }

        /** Says that in 2D only X and Y have an effect, as of a size or a velocity. */
        public Builder<T> inPlane() {
            return axesIn2d(new Axes(true, true, false));
        }

        /** Says that in 2D only Z has an effect, as of a rotation or a spin. */
        public Builder<T> aboutZ() {
            return axesIn2d(new Axes(false, false, true));
        }

        private Builder<T> axesIn2d(Axes flat) {
            return axes((values, dimension) -> dimension == Dimension.TWO_D ? flat : Axes.ALL);
        }

        /** Says that one of a choice's values has a meaning in one world alone. */
        public Builder<T> onlyIn(Dimension dimension, T choice) {
            choiceWorlds.put(type.encode(choice, Unit.NONE), dimension);
            return this;
        }

        /** Gives the value that an editor fills in when the key begins to apply. */
        public Builder<T> example(BiFunction<Component, Dimension, T> source) {
            example = source;
            return this;
        }

        /** Keeps the key out of the inspector. It is saved like any other. */
        public Builder<T> hidden() {
            hidden = true;
            return this;
        }

        /** Says that leaving the key out has a meaning of its own, in a few words. */
        public Builder<T> whenLeftOut(String meaning) {
            whenLeftOut = meaning;
            return this;
        }

        /** Says what the key amounts to while it is left out, so that setting it starts from there. */
        public Builder<T> startingAt(Lookup<T> present) {
            start = present;
            return this;
        }

        /** Says what a backend must be able to do once the key has a value other than its default. */
        public Builder<T> needs(Capability needed) {
            capability = needed;
            return this;
        }

        /** Ends the declaration with the sentence that tells a user what the key does. */
        public Property<T> help(String text) {
            help = text;
            return new Property<>(this);
        }
    }
}
