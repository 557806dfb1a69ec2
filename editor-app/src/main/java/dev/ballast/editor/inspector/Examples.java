package dev.ballast.editor.inspector;

import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.Property;
import java.util.List;
import java.util.Optional;

/** Keeps a component working as its kind changes, by filling in the examples of keys that begin to apply. */
final class Examples {
    private Examples() {}

    /** An example that the user never touched goes again when it stops fitting; their own data always stays. */
    static Component follow(List<Property<?>> declared, Dimension dimension, Component before, Component after) {
        Component result = after;
        for (Property<?> key : declared) {
            Optional<Object> old = exampleOf(key, before, dimension);
            Optional<Object> next = exampleOf(key, after, dimension);
            boolean replaceable = key.isDefault(after.data(key)) || old.equals(Optional.of(after.data(key)));
            if (!old.equals(next) && replaceable) {
                result = next.isPresent() ? result.withData(key.key(), next.get()) : result.without(key.key());
            }
        }
        return result;
    }

    private static Optional<Object> exampleOf(Property<?> key, Component values, Dimension dimension) {
        return key.example(values, dimension).filter(example -> key.appliesTo(values, dimension));
    }
}
