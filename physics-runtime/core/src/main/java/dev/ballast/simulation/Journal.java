package dev.ballast.simulation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inputs from outside a simulation: those that it has had, and those that a replay has still to give it. */
final class Journal {
    /** Where a run stood among its inputs. */
    record Saved(InputLog recorded, List<Input> sinceLastStep) {}

    private final List<Input> sinceLastStep = new ArrayList<>();
    private @Nullable InputLog recording;
    private @Nullable InputLog replaying;

    InputLog recording() {
        if (recording == null) {
            recording = new InputLog();
        }
        return recording;
    }

    /** A run's own recording is copied, since a restore is about to cut it short, and the replay to add to it. */
    void replay(InputLog log) {
        replaying = log == recording ? log.copy() : log;
    }

    void applied(long step, Input input) {
        sinceLastStep.add(input);
        if (recording != null) {
            recording.add(step, input);
        }
    }

    void stepped() {
        sinceLastStep.clear();
    }

    /** Returns the replay's inputs for the present step, but for those that the run has had already. */
    List<Input> due(long step) {
        if (replaying == null) {
            return List.of();
        }
        List<Input> due = new ArrayList<>(replaying.after(step));
        sinceLastStep.forEach(due::remove);
        return due;
    }

    Saved save() {
        return new Saved(recording == null ? new InputLog() : recording.copy(), List.copyOf(sinceLastStep));
    }

    void restore(Saved saved) {
        sinceLastStep.clear();
        sinceLastStep.addAll(saved.sinceLastStep());
        if (recording != null) {
            recording.become(saved.recorded());
        }
    }
}
