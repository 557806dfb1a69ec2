package dev.ballast.recording;

import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Brings a new simulation to a moment of a recording, by doing again what was done. */
public final class Replay {
    /** Whoever waits for a replay. */
    public interface Watcher {
        /** Hears what share is done, and tells whether to go on. If not, and there is a short way, the replay takes that. */
        boolean goesOnAt(double done, boolean hasShortWay);
    }

    /**
     * Where a replay arrived.
     *
     * @param restartedAt the step of the inexact snapshot that it set out from, if it did
     */
    record Arrival(Simulation simulation, boolean exact, OptionalLong restartedAt) {}

    private final Recording recording;
    private final Moment target;
    private final Checkpoints checkpoints;

    Replay(Recording recording, Moment target, Checkpoints checkpoints) {
        this.recording = recording;
        this.target = target;
        this.checkpoints = checkpoints;
    }

    Arrival run(Watcher watcher) {
        Optional<Snapshot> exact = checkpoints.lastUpTo(target.step(), Snapshot::isExact);
        Optional<Snapshot> nearest = checkpoints.lastUpTo(target.step(), snapshot -> true);
        return from(exact, watcher, !nearest.equals(exact))
                .or(() -> from(nearest, watcher, false))
                .orElseThrow();
    }

    private Optional<Arrival> from(Optional<Snapshot> snapshot, Watcher watcher, boolean hasShortWay) {
        Simulation simulation = snapshot.map(Simulation::resume).orElseGet(() -> Simulation.start(recording.start()));
        boolean arrived = false;
        try {
            long first = simulation.stepCount();
            Deque<Cue> cues = recording.cues().stream()
                    .filter(cue -> cue.step() >= first)
                    .collect(Collectors.toCollection(ArrayDeque::new));
            do {
                while (!cues.isEmpty() && cues.peek().step() == simulation.stepCount()) {
                    cues.remove().act().applyTo(simulation);
                }
                arrived = simulation.stepCount() == target.step();
                if (!arrived) {
                    double done = (double) (simulation.stepCount() - first) / (target.step() - first);
                    if (!watcher.goesOnAt(done, hasShortWay) && hasShortWay) {
                        return Optional.empty();
                    }
                    simulation.step();
                }
            } while (!arrived);
            boolean restarted = snapshot.filter(saved -> !saved.isExact()).isPresent();
            return Optional.of(new Arrival(
                    simulation,
                    !restarted && target.repeats(simulation.frame()),
                    restarted ? OptionalLong.of(first) : OptionalLong.empty()));
        } finally {
            if (!arrived) {
                simulation.close();
            }
        }
    }
}
