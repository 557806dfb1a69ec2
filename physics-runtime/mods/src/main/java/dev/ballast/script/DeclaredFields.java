package dev.ballast.script;

import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The {@link Declared} fields of one instance of a script. Their values go in and out immutable, and an enum's by its name. */
final class DeclaredFields {
    private final Script script;
    private final Map<String, Field> fields = new LinkedHashMap<>();

    DeclaredFields(Script script) {
        this.script = script;
        allOf(script.getClass())
                .filter(field -> field.isAnnotationPresent(Declared.class))
                .forEach(field -> {
                    if (Modifier.isStatic(field.getModifiers())
                            || Modifier.isFinal(field.getModifiers())
                            || fields.put(field.getName(), field) != null) {
                        throw new IllegalArgumentException("the declared field \"" + field.getName()
                                + "\" cannot be static or final, or hide another.");
                    }
                    field.setAccessible(true);
                });
    }

    static Stream<Field> allOf(Class<?> type) {
        return type == Script.class
                ? Stream.empty()
                : Stream.concat(allOf(type.getSuperclass()), Stream.of(type.getDeclaredFields()));
    }

    /** Returns a property for each, whose default is the field's present value. */
    List<Property<?>> declare(String component) {
        return fields.values().stream()
                .<Property<?>>map(field -> {
                    Declared said = field.getAnnotation(Declared.class);
                    Property.Builder<?> builder = builderOf(component, field, said)
                            .unit(Unit.of(said.unit()))
                            .range(said.min(), said.max());
                    return (said.live() ? builder.hidden() : builder).help(said.help());
                })
                .toList();
    }

    Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>();
        fields.forEach((name, field) ->
                Optional.ofNullable(valueOf(field)).ifPresent(value -> values.put(name, portable(value))));
        return values;
    }

    /** Sets a field, unless it is gone or has another type now. */
    void set(String name, Object value) {
        Field field = fields.get(name);
        try {
            if (field != null) {
                field.set(script, fitted(value, field.getType()));
            }
        } catch (IllegalAccessException | IllegalArgumentException changedType) {
            // It keeps what the scene gives it.
        }
    }

    static Object portable(Object value) {
        if (value instanceof Float number) {
            // By its digits, so that 0.1f is 0.1.
            return Double.valueOf(number.toString());
        }
        return value instanceof Vector3dc vector
                ? new Vector3d(vector)
                : value instanceof Enum<?> choice ? choice.name() : value;
    }

    private static Object fitted(Object value, Class<?> type) {
        if (type == float.class && value instanceof Number number) {
            return number.floatValue();
        }
        return type.isEnum() ? constantOf(type, portable(value)) : portable(value);
    }

    private Property.Builder<?> builderOf(String component, Field field, Declared said) {
        Class<?> type = field.getType();
        Object value = valueOf(field);
        String key = field.getName();
        if (type.isPrimitive()
                && value != null
                && portable(value) instanceof Double number
                && Double.isFinite(number)) {
            return Property.of(component, key, ValueType.NUMBER, number);
        } else if (type == int.class && value instanceof Integer number) {
            return Property.of(component, key, ValueType.INTEGER, number);
        } else if (type == boolean.class && value instanceof Boolean flag) {
            return Property.of(component, key, ValueType.BOOLEAN, flag);
        } else if (type == String.class) {
            return Property.of(
                    component, key, said.entity() ? ValueType.ENTITY : ValueType.TEXT, Objects.toString(value, ""));
        } else if (type == Vector3d.class || type == Vector3dc.class) {
            return Property.of(
                    component, key, ValueType.VECTOR, value instanceof Vector3dc vector ? vector : new Vector3d());
        } else if (type.isEnum() && type.getEnumConstants().length > 0) {
            return choice(component, key, (Enum<?>) Objects.requireNonNullElse(value, type.getEnumConstants()[0]));
        }
        throw new IllegalArgumentException("the declared field \"" + key
                + "\" must be a finite double or float, an int, a boolean, a String, a Vector3d or an enum.");
    }

    private static <E extends Enum<E>> Property.Builder<E> choice(String component, String key, Enum<E> usual) {
        return Property.of(
                component,
                key,
                ValueType.choice(usual.getDeclaringClass()),
                usual.getDeclaringClass().cast(usual));
    }

    private static Object constantOf(Class<?> type, Object name) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> portable(constant).equals(name))
                .findFirst()
                .orElseThrow(IllegalArgumentException::new);
    }

    private @Nullable Object valueOf(Field field) {
        try {
            return field.get(script);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
