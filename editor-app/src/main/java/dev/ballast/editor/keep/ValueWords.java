package dev.ballast.editor.keep;

import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.Data;
import dev.ballast.scene.InvalidValueException;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;
import dev.ballast.scene.internal.Spelling;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts the values of keys into the inspector's words and units. */
final class ValueWords {
    private static final int LONGEST_LIST = 4;
    private static final MathContext SHORT = new MathContext(3);

    private final UnaryOperator<String> entityName;
    private final Dimension dimension;
    private final boolean exact;

    private ValueWords(UnaryOperator<String> entityName, Dimension dimension, boolean exact) {
        this.entityName = entityName;
        this.dimension = dimension;
        this.exact = exact;
    }

    /** Words a key's old and new value: rounded, unless that would hide the difference. */
    static List<Wording> compare(
            Property<?> property,
            Component before,
            Component after,
            Dimension dimension,
            UnaryOperator<String> entityName) {
        ValueWords rounded = new ValueWords(entityName, dimension, false);
        List<Wording> pair = List.of(rounded.of(property, before), rounded.of(property, after));
        if (!pair.get(0).equals(pair.get(1))) {
            return pair;
        }
        ValueWords whole = new ValueWords(entityName, dimension, true);
        Wording old = whole.of(property, before);
        Wording now = whole.of(property, after);
        return List.of(
                old,
                old.equals(now) && !before.data(property).equals(after.data(property))
                        ? Wording.of(now.text() + ", edited")
                        : now);
    }

    /** Words a key that no component declares. */
    static Wording undeclared(@Nullable Object data) {
        return data == null ? Wording.quiet("Not set") : Wording.of(Data.describe(data));
    }

    private Wording of(Property<?> property, Component values) {
        if (!values.isSet(property) && !property.appliesTo(values, dimension)) {
            return Wording.quiet("Not used");
        }
        if (!values.isSet(property)) {
            return Wording.quiet(property.whenLeftOut().orElseGet(() -> text(property, values) + " (default)"));
        }
        return Wording.of(text(property, values));
    }

    private String text(Property<?> property, Component values) {
        Object data;
        try {
            data = property.type().normalize(values.data(property));
        } catch (InvalidValueException e) {
            return Data.describe(values.data(property));
        }
        String unit = property.unit(values, dimension).symbol();
        if (!exact && data instanceof List<?> parts && parts.size() == 3 && hasAxes(property.type())) {
            Axes axes = property.axes(values, dimension);
            data = IntStream.range(0, 3).filter(axes::has).mapToObj(parts::get).toList();
        }
        String text = text(property.type(), data);
        boolean counted = property.type().element().isPresent();
        return unit.isEmpty() || counted ? text : text + (unit.startsWith("°") ? "" : " ") + unit;
    }

    private static boolean hasAxes(ValueType<?> type) {
        return type.kind() == ValueType.Kind.VECTOR || type.kind() == ValueType.Kind.ROTATION;
    }

    private String text(ValueType<?> type, Object data) {
        if (data instanceof List<?> items) {
            return list(type, items);
        }
        if (data instanceof Map<?, ?> entries) {
            return Wording.count(entries.size(), "entry", "entries");
        }
        if (data instanceof String text) {
            return text.isEmpty()
                    ? "None"
                    : switch (type.kind()) {
                        case CHOICE -> Spelling.label(text);
                        case ENTITY -> entityName.apply(text);
                        default -> text;
                    };
        }
        if (data instanceof Boolean on) {
            return on ? "On" : "Off";
        }
        return data instanceof Double number ? number(number) : Data.describe(data);
    }

    private String list(ValueType<?> type, List<?> items) {
        if (type.kind() == ValueType.Kind.AXES) {
            String axes = IntStream.range(0, items.size())
                    .filter(axis -> items.get(axis).equals(true))
                    .mapToObj(axis -> "XYZ".substring(axis, axis + 1))
                    .collect(Collectors.joining(", "));
            return axes.isEmpty() ? "None" : axes;
        }
        if (items.isEmpty()) {
            return "None";
        }
        if (items.size() > LONGEST_LIST || items.get(0) instanceof List) {
            return Wording.count(items.size(), "item", "items");
        }
        ValueType<?> element = type.element().orElse(type);
        return items.stream()
                .map(item -> text(element, item))
                .collect(Collectors.joining(type.kind() == ValueType.Kind.INTERVAL ? " to " : ", "));
    }

    /** Rounds to three decimals, or a small number to three digits. */
    private String number(double number) {
        if (exact || !Double.isFinite(number)) {
            return Data.format(number);
        }
        BigDecimal whole = BigDecimal.valueOf(number);
        return Data.format(
                (Math.abs(number) < 1 ? whole.round(SHORT) : whole.setScale(3, RoundingMode.HALF_EVEN)).doubleValue());
    }
}
