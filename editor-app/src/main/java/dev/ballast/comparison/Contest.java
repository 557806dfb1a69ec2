package dev.ballast.comparison;

import dev.ballast.backend.Backend;
import dev.ballast.geometry.Dimension;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Steps one world's engines and the nudged runs of its reference side by side, and measures them as they go. */
final class Contest implements AutoCloseable {
    private static final int NUDGES = 3;
    private static final int PLOTTED_BODIES = 4;

    private final Trial trial;
    private final List<Backend> engines;
    private final Dimension world;
    private final Roster roster;
    private final Sampling sampling;
    private final List<Lane> opened = new ArrayList<>();
    private final List<Pairing> rivals = new ArrayList<>();
    private final List<Pairing> nudged = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final List<Double> times = new ArrayList<>();

    /** The first engine is the reference. */
    Contest(Trial trial, List<Backend> engines) {
        this.trial = trial;
        this.engines = engines;
        world = engines.get(0).manifest().dimension();
        roster = new Roster(world);
        sampling = Sampling.of(trial.steps(), trial.start().bodies().size());
    }

    /** Runs it all. Only a failure of the reference ends it; another engine's is noted. */
    WorldComparison run(Comparison.Watcher watcher) throws EngineFailure, InterruptedException {
        Hush.thisThread(true);
        Lane reference = open(engines.get(0), Optional.empty());
        for (int seed = 1; seed <= NUDGES; seed++) {
            nudged.add(new Pairing(open(engines.get(0), Optional.of(new Nudge(seed))), roster, trial.tolerance()));
        }
        for (Backend engine : engines.subList(1, engines.size())) {
            try {
                rivals.add(new Pairing(open(engine, Optional.empty()), roster, trial.tolerance()));
            } catch (EngineFailure failure) {
                failures.add(failure.sentence());
            }
        }
        String stage = "Comparing the " + world.label() + " engines";
        for (int step = 0; step <= trial.steps(); step++) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            reach(step, reference);
            watcher.reached(stage, (double) step / trial.steps());
        }
        return result(reference);
    }

    List<String> failures() {
        return failures;
    }

    @Override
    public void close() {
        opened.forEach(Lane::close);
        Hush.thisThread(false);
    }

    private Lane open(Backend engine, Optional<Nudge> nudge) throws EngineFailure {
        Lane lane = new Lane(trial, engine, roster, nudge);
        opened.add(lane);
        return lane;
    }

    private void reach(int step, Lane reference) throws EngineFailure {
        reference.reach(step);
        for (Pairing pairing : nudged) {
            pairing.lane().reach(step);
            pairing.measureAgainst(reference);
        }
        for (Pairing pairing : List.copyOf(rivals)) {
            try {
                pairing.lane().reach(step);
                pairing.measureAgainst(reference);
            } catch (EngineFailure failure) {
                failures.add(failure.sentence());
                rivals.remove(pairing);
            }
        }
        if (sampling.takes(step)) {
            times.add(reference.frame().time());
            reference.sample();
            rivals.forEach(pairing -> pairing.lane().sample());
            rivals.forEach(Pairing::sample);
            nudged.forEach(Pairing::sample);
        }
    }

    private WorldComparison result(Lane reference) {
        Judge judge = new Judge(roster, reference, nudged, trial.tolerance());
        List<List<BodyDifference>> bodies = rivals.stream().map(judge::bodiesOf).toList();
        List<String> plotted = bodies.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(BodyDifference::outcome)
                        .thenComparingDouble(body -> body.atMost().metres())
                        .reversed())
                .map(BodyDifference::id)
                .distinct()
                .limit(PLOTTED_BODIES)
                .toList();
        List<Rival> results = IntStream.range(0, rivals.size())
                .mapToObj(i -> new Rival(
                        rivals.get(i).lane().result(trial, sampling, plotted),
                        bodies.get(i),
                        judge.eventsOf(rivals.get(i).lane(), bodies.get(i)),
                        rivals.get(i).curve()))
                .toList();
        return new WorldComparison(
                world,
                reference.result(trial, sampling, plotted),
                results,
                List.copyOf(times),
                nudged.stream().map(Pairing::curve).toList());
    }
}
