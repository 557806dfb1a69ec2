package dev.ballast.feature.internal;

import dev.ballast.blueprint.Blueprint;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something worked out from a blueprint, and kept until the next edit. */
public final class Derived<T> {
    private final Function<Blueprint, T> derive;
    private @Nullable Blueprint source;
    private @Nullable T value;

    public Derived(Function<Blueprint, T> derive) {
        this.derive = derive;
    }

    public T from(Blueprint blueprint) {
        if (value == null || blueprint != source) {
            value = derive.apply(blueprint);
            source = blueprint;
        }
        return value;
    }
}
