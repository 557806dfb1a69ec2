package dev.ballast.advice.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.internal.Spelling;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Gives fixes to the problems of single keys: one that is unknown, or has a value that it cannot have. */
final class KeyFixes {
    private KeyFixes() {}

    static Problem addTo(Problem problem, Blueprint blueprint) {
        Optional<Entity> entity = problem.entity().flatMap(blueprint.scene()::find);
        if (entity.isEmpty() || !problem.fixes().isEmpty()) {
            return problem;
        }
        for (Component values : entity.get().components()) {
            Optional<ComponentType> type = blueprint.project().components().find(values.name());
            for (String key : values.data().keySet()) {
                if (type.isPresent() && causes(type.get(), values, key, problem)) {
                    return withFixes(problem, entity.get().id(), type.get(), values, key);
                }
            }
        }
        return problem;
    }

    /** A key is the cause if it raises the same message all by itself. */
    private static boolean causes(ComponentType type, Component values, String key, Problem problem) {
        Component alone = Component.named(values.name())
                .withData(key, Objects.requireNonNull(values.data().get(key)));
        return type.check(alone, Dimension.THREE_D).stream()
                .anyMatch(own -> own.message().equals(problem.message()));
    }

    private static Problem withFixes(Problem problem, String id, ComponentType type, Component values, String key) {
        UnaryOperator<Entity> removal = entity -> entity.withoutKey(values.name(), key);
        List<String> known = type.properties().stream().map(Property::key).toList();
        if (known.contains(key)) {
            return problem.about(type.label() + ": values of \"" + key + "\" that cannot be used")
                    .withFix(Fix.of("Reset the value", id, removal));
        }
        return Spelling.likelyMeant(key, known)
                .filter(meant -> !values.data().containsKey(meant))
                .map(meant -> problem.withFix(Fix.of(
                        "Rename it to \"" + meant + "\"",
                        id,
                        entity -> removal.apply(entity)
                                .withData(
                                        values.name(),
                                        meant,
                                        Objects.requireNonNull(values.data().get(key))))))
                .orElse(problem)
                .withFix(Fix.of("Remove the key", id, removal));
    }
}
