package dev.ballast.formats.internal.rube;

import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.formats.internal.draft.Ranges;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import java.util.Arrays;
import org.joml.Vector2dc;
import org.joml.Vector3dc;

/** Builds an entity from values in a scene file's units. It leaves out defaults, and notes what it must bring into range. */
final class Keys {
    private final Notes notes;
    private Entity entity;

    Keys(Entity entity, Notes notes) {
        this.entity = entity;
        this.notes = notes;
    }

    /** Starts an entity that has an object's name. */
    static Keys named(String id, Fields source, Notes notes) {
        String name = source.text("name");
        return new Keys(name.isBlank() ? Entity.of(id) : Entity.of(id).with(Entity.NAME, name), notes);
    }

    Entity entity() {
        return entity;
    }

    <T> Keys choose(Property<T> key, T value) {
        entity = entity.with(key, value);
        return this;
    }

    Keys flag(Property<Boolean> key, boolean value) {
        return put(key, value);
    }

    Keys number(Property<?> key, double value) {
        return put(key, inRange(key, value));
    }

    Keys numbers(Property<?> key, double... values) {
        return put(
                key,
                Arrays.stream(values).mapToObj(value -> inRange(key, value)).toList());
    }

    Keys vector(Property<Vector3dc> key, Vector2dc value) {
        return numbers(key, Floats.length(value.x()), Floats.length(value.y()), 0);
    }

    /** Sets the Z of a vector or a rotation, from radians. */
    Keys aboutZ(Property<?> key, double radians) {
        return numbers(key, 0, 0, Floats.degrees(radians));
    }

    private Keys put(Property<?> key, Object data) {
        if (!key.isDefault(data)) {
            entity = entity.withData(key.component(), key.key(), key.check(data));
        }
        return this;
    }

    private double inRange(Property<?> key, double value) {
        double allowed = key.range().clamp(value);
        if (allowed != value) {
            notes.add(Ranges.noteOn(key), entity.displayName());
        }
        return Floats.tidy(allowed);
    }
}
