package dev.ballast.comparison;

import dev.ballast.backend.Backend;
import dev.ballast.geometry.Dimension;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What came of a trial.
 *
 * @param failures a sentence for each engine that could not start or go on
 */
public record Comparison(Trial trial, List<WorldComparison> worlds, List<String> failures) {
    /** Hears how far the work has come. */
    @FunctionalInterface
    public interface Watcher {
        void reached(String stage, double done);
    }

    /** Runs a trial on this thread. Interrupting the thread ends it. */
    public static Comparison of(Trial trial, Watcher watcher) throws InterruptedException {
        List<WorldComparison> worlds = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        List<Dimension> used = trial.worlds();
        for (Dimension world : used) {
            Watcher share = (stage, done) -> watcher.reached(stage, (used.indexOf(world) + done) / used.size());
            List<Backend> engines = trial.contenders(world);
            if (engines.isEmpty()) {
                failures.add("No " + world.label() + " engine is installed.");
            }
            for (int first = 0; first < engines.size(); first++) {
                try (Contest contest = new Contest(trial, engines.subList(first, engines.size()))) {
                    worlds.add(contest.run(share));
                    failures.addAll(contest.failures());
                    break;
                } catch (EngineFailure ofTheReference) {
                    failures.add(ofTheReference.sentence());
                }
            }
        }
        return new Comparison(trial, List.copyOf(worlds), List.copyOf(failures));
    }

    public List<Rival> rivals() {
        return worlds.stream().flatMap(world -> world.rivals().stream()).toList();
    }

    /** Returns the worst that any engine came to; nothing if no two engines ran. */
    public Optional<Outcome> outcome() {
        return rivals().isEmpty()
                ? Optional.empty()
                : Optional.of(Outcome.worst(rivals().stream().map(Rival::outcome)));
    }

    /** Returns the earliest passing of the tolerance in any world, by chaos or not. */
    public Optional<Divergence> firstDivergence() {
        return rivals().stream()
                .flatMap(rival -> rival.bodies().stream()
                        .flatMap(body ->
                                body.parting().map(parting -> new Divergence(body, parting, rival.engine())).stream()))
                .min(Comparator.comparingLong(
                                (Divergence found) -> found.parting().passed().step())
                        .thenComparingLong(found -> found.parting().began().step()));
    }
}
