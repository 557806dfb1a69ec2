package dev.ballast.component;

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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the page {@code docs/components.md} from the declarations. */
final class ComponentReference {
    private static final String OPENING = """
            # Components

            Every key of every built-in component, as scene files and the [inspector](inspector.md) have it.
            Files count in metres, kilograms, seconds and degrees. A default in *italics* is what leaving the key out means.

            This page is made from the declarations, and a test fails when it falls behind them. To rewrite it:

            ```sh
            mvn test -pl physics-runtime/core -Dtest=ComponentReferenceTest -Dballast.rewrite=true
            ```
            """;

    private ComponentReference() {}

    static String text() {
        return Stream.of(
                        Stream.of(Entity.OWN_KEYS),
                        BuiltInComponents.REGISTRY.types().stream(),
                        Stream.of(PhysicsSettings.KEYS))
                .flatMap(types -> types)
                .map(ComponentReference::section)
                .collect(Collectors.joining("", OPENING, ""));
    }

    private static String section(ComponentType type) {
        String heading = type.name().isEmpty() ? type.label() : type.label() + ": `" + type.name() + "`";
        return "\n## " + heading + "\n\n" + type.help() + "\n\n"
                + "| Key | Type | Default | Unit | Range | Applies | Meaning |\n" + "| --- ".repeat(7) + "|\n"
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
            case COLOR -> "colour";
            default -> type.kind().name().toLowerCase(Locale.ROOT);
        };
    }

    private static String range(Interval range) {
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
        return variants(type)
                .filter(values -> property.appliesTo(values, Dimension.THREE_D))
                .map(values -> property.unit(values, Dimension.THREE_D).symbol())
                .distinct()
                .collect(Collectors.joining(" or "));
    }

    /** Conditions are code, so they are found by trying each choice, and by setting each other key that can be absent. */
    private static String conditions(ComponentType type, Property<?> property) {
        Component applying = variants(type)
                .filter(values -> property.appliesTo(values, Dimension.THREE_D))
                .findFirst()
                .orElse(Component.named(type.name()));
        List<String> conditions = new ArrayList<>();
        for (Property<?> other : type.properties()) {
            Predicate<Object> allows =
                    data -> property.appliesTo(applying.withData(other.key(), data), Dimension.THREE_D);
            List<String> choices =
                    other.type().choices().stream().filter(allows).toList();
            if (choices.size() < other.type().choices().size()) {
                conditions.add(other.key() + " " + quoted(choices));
            } else if (choices.isEmpty()
                    && !allows.test(other.defaultData().equals("") ? "any" : other.defaultData())) {
                conditions.add("no `" + other.key() + "`");
            }
        }
        return String.join("; ", conditions);
    }

    private static Stream<Component> variants(ComponentType type) {
        Component plain = Component.named(type.name());
        return Stream.concat(
                Stream.of(plain),
                type.properties().stream()
                        .flatMap(property -> property.type().choices().stream()
                                .map(choice -> plain.withData(property.key(), choice))));
    }

    private static String quoted(List<String> names) {
        return names.stream().collect(Collectors.joining("`, `", "`", "`"));
    }
}
