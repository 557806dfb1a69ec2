package dev.ballast.component;

import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the page {@code docs/components.md} from the declarations. */
public final class ComponentReference {
    private static final String OPENING = """
            # Components

            Every key of every built-in component, as scene files and the [inspector](inspector.md) have it.
            Files count in metres, kilograms, seconds and degrees. A default in *italics* is what leaving the key out means.

            This page is made from the declarations, and a test fails when it falls behind them. To rewrite it:

            ```sh
            mvn test -pl physics-runtime/gameplay -am -Dtest=ComponentReferenceTest -Dsurefire.failIfNoSpecifiedTests=false -Dballast.rewrite=true
            ```
            """;

    private ComponentReference() {}

    static String text() {
        return Stream.of(
                        Stream.of(Entity.OWN_KEYS),
                        BuiltInComponents.installed().types().stream(),
                        Stream.of(PhysicsSettings.KEYS))
                .flatMap(types -> types)
                .map(ComponentReference::section)
                .collect(Collectors.joining("", OPENING, ""));
    }

    /** Returns what the page says of a key, as plain sentences. */
    public static String describe(ComponentType type, Property<?> property) {
        return property.help()
                + sentence("Unit", units(type, property))
                + sentence("Left out", property.whenLeftOut().orElse(""))
                + sentence("Applies", conditions(type, property).replace("`", ""));
    }

    private static String sentence(String label, String text) {
        return text.isEmpty() ? "" : " " + label + ": " + text + ".";
    }

    private static String section(ComponentType type) {
        String heading = type.name().isEmpty() ? type.label() : type.label() + ": `" + type.name() + "`";
        return "\n## " + heading + "\n\n" + type.help() + "\n\n"
                + (type.properties().isEmpty() ? "It has no keys.\n" : table(type));
    }

    private static String table(ComponentType type) {
        return "| Key | Type | Default | Unit | Range | Applies | Meaning |\n" + "| --- ".repeat(7) + "|\n"
                + type.properties().stream()
                        .map(property -> row(type, property))
                        .collect(Collectors.joining());
    }

    private static String row(ComponentType type, Property<?> property) {
        String start = property.whenLeftOut()
                .map(meaning -> "*" + meaning + "*")
                .orElse("`" + Data.describe(property.defaultData()) + "`");
        return Stream.of(
                        "`" + property.key() + "`",
                        describe(property.type()),
                        start,
                        units(type, property),
                        range(property.range()),
                        conditions(type, property),
                        property.help())
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String describe(ValueType<?> type) {
        return switch (type.kind()) {
            case CHOICE -> quoted(type.choices());
            case LIST, MAP ->
                type.kind().name().toLowerCase(Locale.ROOT) + " of "
                        + describe(type.element().orElseThrow());
            case ASSET -> type.assetSort().orElseThrow() + " file";
            case ENTITY -> "entity id";
            case INTERVAL -> "[min, max]";
            case ONE_OR_TWO -> "one number or two";
            case ONE_OR_THREE -> "one number or three";
            case AXES -> "three booleans";
            case LAYER -> "layer name or number";
            case COLOR -> "colour";
            default -> type.kind().name().toLowerCase(Locale.ROOT);
        };
    }

    private static String range(Interval range) {
        if (range.max() == Double.MAX_VALUE) {
            return bound(range.min()) + " or more";
        }
        return Double.isFinite(range.min()) || Double.isFinite(range.max())
                ? bound(range.min()) + " to " + bound(range.max())
                : "";
    }

    private static String bound(double number) {
        return Data.format(number)
                .replaceFirst("^(-?1)(0{4,})$", "$1e" + Math.round(Math.log10(Math.abs(number))))
                .replaceFirst("^0\\.0{3,}1$", "1e" + Math.round(Math.log10(Math.abs(number))));
    }

    private static String units(ComponentType type, Property<?> property) {
        return Stream.of(Dimension.values())
                .flatMap(dimension -> applying(type, property, dimension)
                        .map(values -> property.unit(values, dimension).symbol()))
                .distinct()
                .collect(Collectors.joining(" or "));
    }

    /** Conditions are code, so they are found by trying each choice, with the other keys set and left out. */
    private static String conditions(ComponentType type, Property<?> property) {
        List<Component> applying = applying(type, property, Dimension.THREE_D).toList();
        if (property.isHidden()) {
            return "not in the inspector";
        }
        List<String> conditions = new ArrayList<>();
        for (Property<?> other : type.properties()) {
            List<String> choices = other.type().choices().stream()
                    .filter(choice -> applying.stream()
                            .anyMatch(values -> values.data(other).equals(choice)))
                    .toList();
            if (choices.size() < other.type().choices().size()) {
                conditions.add(other.key() + " " + quoted(choices));
            } else if (choices.isEmpty() && applying.stream().allMatch(values -> values.isSet(other))) {
                conditions.add("with `" + other.key() + "`");
            } else if (choices.isEmpty() && applying.stream().noneMatch(values -> values.isSet(other))) {
                conditions.add("no `" + other.key() + "`");
            }
        }
        in2d(type, property).ifPresent(conditions::add);
        return String.join("; ", conditions);
    }

    private static Optional<String> in2d(ComponentType type, Property<?> property) {
        List<Component> flat = applying(type, property, Dimension.TWO_D).toList();
        if (flat.isEmpty()) {
            return Optional.of("3D only");
        }
        List<String> axes = IntStream.range(0, 3)
                .filter(axis -> flat.stream()
                        .anyMatch(
                                values -> property.axes(values, Dimension.TWO_D).has(axis)))
                .mapToObj(axis -> "XYZ".substring(axis, axis + 1))
                .toList();
        return axes.size() == 3
                ? Optional.empty()
                : Optional.of("in 2D only " + (axes.equals(List.of("X")) ? "one number" : String.join(" and ", axes)));
    }

    private static Stream<Component> applying(ComponentType type, Property<?> property, Dimension dimension) {
        Component full = Component.named(type.name());
        for (Property<?> other : type.properties()) {
            full = full.withData(other.key(), someData(other));
        }
        Stream<Component> variants = lackingOne(lackingOne(Stream.of(full))).distinct();
        for (Property<?> other : type.properties()) {
            List<String> choices = other.type().choices();
            variants = choices.isEmpty()
                    ? variants
                    : variants.flatMap(values -> choices.stream().map(choice -> values.withData(other.key(), choice)));
        }
        return variants.filter(values -> property.appliesTo(values, dimension));
    }

    private static Stream<Component> lackingOne(Stream<Component> variants) {
        return variants.flatMap(values ->
                Stream.concat(Stream.of(values), values.data().keySet().stream().map(values::without)));
    }

    private static Object someData(Property<?> property) {
        return switch (property.type().kind()) {
            case NUMBER -> 1;
            case BOOLEAN -> true;
            case VECTOR -> List.of(1, 1, 1);
            case ASSET, ENTITY -> "any";
            default -> property.defaultData();
        };
    }

    private static String quoted(List<String> names) {
        return names.stream().collect(Collectors.joining("`, `", "`", "`"));
    }
}
