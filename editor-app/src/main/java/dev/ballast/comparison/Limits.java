package dev.ballast.comparison;

import dev.ballast.backend.Backend;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.Simulation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Finds what an engine could not honour in a run. The scene's own mistakes are no part of that. */
final class Limits {
    private Limits() {}

    static List<Problem> of(Backend engine, Trial trial, Simulation ended) {
        Dimension world = engine.manifest().dimension();
        Blueprint last = ended.frame().blueprint();
        Set<Problem> limits = new LinkedHashSet<>();
        for (Blueprint blueprint : List.of(trial.start(), last)) {
            limits.addAll(without(
                    blueprint.problems(dimension -> Optional.of(engine).filter(any -> dimension == world)),
                    blueprint.problems(dimension -> Optional.empty())));
        }
        without(ended.problems(), last.problems()).stream()
                .filter(problem -> problem.entity()
                                .filter(last.scene()::contains)
                                .map(last::dimensionOf)
                                .orElse(world)
                        == world)
                .forEach(limits::add);
        trial.chosen(world).filter(chosen -> chosen != engine).ifPresent(chosen -> {
            Set<String> keys =
                    new TreeSet<>(last.settings().tuning(chosen.manifest().id()).keySet());
            if (!keys.isEmpty()) {
                limits.add(Problem.warning(
                        "The tuning in [physics." + chosen.manifest().id() + "] does not apply to "
                                + engine.manifest().displayName() + ": " + String.join(", ", keys) + "."));
            }
        });
        return List.copyOf(limits);
    }

    private static List<Problem> without(List<Problem> all, List<Problem> unwanted) {
        Set<Problem> dropped = Set.copyOf(unwanted);
        return all.stream().filter(problem -> !dropped.contains(problem)).toList();
    }
}
