package dev.ballast.formats.internal.tiled;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.geometry.Axes;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.internal.Spelling;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The custom properties that bear on physics. Case, spaces and underscores in their names do not count. */
record Traits(Map<Traits.Key, Object> values) {
    static final Traits NONE = new Traits(Map.of());

    /** What a property can set, and the names that it goes by. */
    enum Key {
        SOLID("solid", "collides", "collide", "collidable", "collision"),
        SENSOR("sensor", "issensor", "trigger", "istrigger"),
        BODY_TYPE("bodytype"),
        FRICTION("friction"),
        RESTITUTION("restitution", "bounce", "bounciness"),
        DENSITY("density"),
        MASS("mass"),
        GRAVITY_SCALE("gravityscale"),
        LINEAR_DAMPING("lineardamping"),
        ANGULAR_DAMPING("angulardamping"),
        FIXED_ROTATION("fixedrotation"),
        BULLET("bullet", "isbullet", "ccd");

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<String> names;

        Key(String... names) {
            this.names = List.of(names);
        }

        private Optional<?> valueIn(String text) {
            return switch (this) {
                case SOLID, SENSOR, FIXED_ROTATION, BULLET -> Fields.flagIn(text);
                case BODY_TYPE ->
                    Stream.of(BodyType.values())
                            .filter(type ->
                                    text.strip().toUpperCase(Locale.ROOT).matches(type.name() + "(BODY)?"))
                            .findFirst();
                case FRICTION -> within(text, Collider.FRICTION);
                case RESTITUTION -> within(text, Collider.RESTITUTION);
                case DENSITY -> within(text, RigidBody.DENSITY);
                case MASS -> within(text, RigidBody.MASS);
                case GRAVITY_SCALE -> within(text, RigidBody.GRAVITY_SCALE);
                case LINEAR_DAMPING -> within(text, RigidBody.LINEAR_DAMPING);
                case ANGULAR_DAMPING -> within(text, RigidBody.ANGULAR_DAMPING);
            };
        }

        private static Optional<Double> within(String text, Property<Double> key) {
            return Optional.of(Fields.numberIn(text)).filter(key.range()::contains);
        }
    }

    /** Reads a thing's properties, and notes those that it has no use for. */
    static Traits of(Fields thing, Notes notes) {
        Map<Key, Object> values = new EnumMap<>(Key.class);
        written(thing).forEach((name, text) -> {
            String plain = Spelling.fold(name);
            Stream.of(Key.values())
                    .filter(key -> key.names.contains(plain))
                    .findFirst()
                    .ifPresentOrElse(
                            key -> key.valueIn(text)
                                    .ifPresentOrElse(
                                            value -> values.put(key, value),
                                            () -> notes.add(
                                                    "Custom properties with a value that cannot be used were left out.",
                                                    name + " = " + text)),
                            () -> notes.add("Custom properties that Ballast has no use for were left out.", name));
        });
        return new Traits(values);
    }

    private static Map<String, String> written(Fields thing) {
        Map<String, String> written = new LinkedHashMap<>();
        JsonNode properties = thing.json().path("properties");
        if (properties.isObject()) {
            // As JSON had them before Tiled 1.2.
            properties
                    .properties()
                    .forEach(each -> written.put(each.getKey(), each.getValue().asText()));
        } else {
            thing.list("properties").forEach(each -> written.put(each.text("name"), each.text("value")));
        }
        return written;
    }

    /** Returns these, with the nearer ones winning. */
    Traits under(Traits nearer) {
        Map<Key, Object> both = new EnumMap<>(Key.class);
        both.putAll(values);
        both.putAll(nearer.values);
        return new Traits(both);
    }

    Traits with(Key key, Object value) {
        return under(new Traits(Map.of(key, value)));
    }

    Optional<Boolean> flag(Key key) {
        return Optional.ofNullable((Boolean) values.get(key));
    }

    Optional<Double> number(Key key) {
        return Optional.ofNullable((Double) values.get(key));
    }

    boolean isSensor() {
        return flag(Key.SENSOR).orElse(false);
    }

    BodyType bodyType() {
        return (BodyType) values.getOrDefault(Key.BODY_TYPE, BodyType.STATIC);
    }

    /** Tells whether the thing has a collider, if its properties say so. */
    Optional<Boolean> collides() {
        return isSensor()
                ? Optional.of(true)
                : flag(Key.SOLID).or(() -> Optional.of(true).filter(any -> values.containsKey(Key.BODY_TYPE)));
    }

    /** Returns only what a collider takes from these. Tiles can be merged where it is equal. */
    Traits surface() {
        return new Traits(Map.of(
                Key.SENSOR,
                isSensor(),
                Key.FRICTION,
                number(Key.FRICTION).orElse(Entity.of("plain").get(Collider.FRICTION)),
                Key.RESTITUTION,
                number(Key.RESTITUTION).orElse(0.0)));
    }

    Entity onCollider(Entity entity) {
        Entity made = set(entity, Collider.FRICTION, number(Key.FRICTION));
        return set(set(made, Collider.RESTITUTION, number(Key.RESTITUTION)), Collider.SENSOR, flag(Key.SENSOR));
    }

    Entity onBody(Entity entity) {
        if (bodyType() == BodyType.STATIC) {
            return entity;
        }
        Entity body = set(entity.with(RigidBody.COMPONENT), RigidBody.TYPE, Optional.of(bodyType()));
        if (bodyType() == BodyType.KINEMATIC) {
            return body;
        }
        if (values.containsKey(Key.MASS)) {
            body = set(body, RigidBody.MASS, number(Key.MASS));
        } else if (values.containsKey(Key.DENSITY)) {
            body = body.with(RigidBody.DENSITY, number(Key.DENSITY).orElseThrow());
        }
        body = set(body, RigidBody.GRAVITY_SCALE, number(Key.GRAVITY_SCALE));
        body = set(body, RigidBody.LINEAR_DAMPING, number(Key.LINEAR_DAMPING));
        body = set(body, RigidBody.ANGULAR_DAMPING, number(Key.ANGULAR_DAMPING));
        body = set(body, RigidBody.CCD, flag(Key.BULLET));
        return set(body, RigidBody.LOCK_ROTATION, flag(Key.FIXED_ROTATION).map(fixed -> new Axes(false, false, fixed)));
    }

    private static <T> Entity set(Entity entity, Property<T> property, Optional<T> value) {
        return value.filter(own -> !own.equals(entity.get(property)))
                .map(own -> entity.with(property, own))
                .orElse(entity);
    }
}
