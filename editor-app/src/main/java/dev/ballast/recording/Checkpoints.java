package dev.ballast.recording;

import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The snapshots of a run, from which going back need replay only a little. */
final class Checkpoints {
    private static final int LEAST_STEPS_APART = 60;

    /** The steps between two snapshots take at least this many times as long as making one. */
    private static final int STEPPING_PER_SAVING = 80;

    private final long budget;
    private final NavigableMap<Long, Snapshot> byStep = new TreeMap<>();
    private long owedNanos;
    private long stepsApart = LEAST_STEPS_APART;

    Checkpoints(long budget) {
        this.budget = budget;
    }

    /** Takes a snapshot if one is due. Call it between a step and the acts that follow it. */
    void afterStep(Simulation simulation, long stepNanos) {
        owedNanos -= stepNanos;
        long last = byStep.isEmpty() ? 0 : byStep.lastKey();
        if (owedNanos > 0 || simulation.stepCount() - last < stepsApart) {
            return;
        }
        long began = System.nanoTime();
        byStep.put(simulation.stepCount(), simulation.save());
        owedNanos = STEPPING_PER_SAVING * (System.nanoTime() - began);
        while (bytes() > budget) {
            List<Long> steps = List.copyOf(byStep.keySet());
            IntStream.range(0, steps.size())
                    .filter(i -> i % 2 == 0)
                    .mapToObj(steps::get)
                    .forEach(byStep::remove);
            stepsApart *= 2;
        }
    }

    Optional<Snapshot> lastUpTo(long step, Predicate<Snapshot> usable) {
        return byStep.headMap(step, true).descendingMap().values().stream()
                .filter(usable)
                .findFirst();
    }

    void forgetAfter(long step) {
        byStep.tailMap(step, false).clear();
    }

    long bytes() {
        return byStep.values().stream().mapToLong(Snapshot::approximateBytes).sum();
    }
}
