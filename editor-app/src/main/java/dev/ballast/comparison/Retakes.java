package dev.ballast.comparison;

import dev.ballast.backend.Backends;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.recording.Cue;
import dev.ballast.recording.Recorder;
import dev.ballast.recording.Recording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Records the other engines' runs, to be shown. They are run anew: a contest steps each world alone, which keeps its
 * step times its own, while a picture needs the whole scene.
 */
public final class Retakes {
    private Retakes() {}

    /** Returns a recording for each of the {@linkplain Comparison#rivals rivals}. Together they keep within a budget of bytes. */
    public static List<Recording> of(Comparison comparison, long budget, Comparison.Watcher watcher)
            throws InterruptedException {
        List<Recording> recordings = new ArrayList<>();
        List<Rival> rivals = comparison.rivals();
        Hush.thisThread(true);
        try {
            for (Rival rival : rivals) {
                String stage = "Recording " + rival.engine().displayName();
                int before = recordings.size();
                recordings.add(record(
                        comparison.trial(),
                        startOf(rival, comparison),
                        budget / rivals.size(),
                        done -> watcher.reached(stage, (before + done) / rivals.size())));
            }
        } finally {
            Hush.thisThread(false);
        }
        return List.copyOf(recordings);
    }

    private static Blueprint startOf(Rival rival, Comparison comparison) {
        Backends installed = comparison.trial().start().project().backends();
        return comparison
                .trial()
                .startWithOnly(comparison.worlds().stream()
                        .map(world -> world.dimension() == rival.engine().dimension()
                                ? rival.engine()
                                : world.reference().engine())
                        .flatMap(engine -> installed.find(engine.id()).stream())
                        .toList());
    }

    private static Recording record(Trial trial, Blueprint start, long budget, DoubleConsumer progress)
            throws InterruptedException {
        Deque<Cue> cues = new ArrayDeque<>(trial.cues());
        try (Recorder recorder = new Recorder(start, budget)) {
            for (int step = 0; step <= trial.steps(); step++) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                if (step > 0) {
                    recorder.step();
                }
                while (!cues.isEmpty() && cues.element().step() <= step) {
                    recorder.act(cues.remove().act());
                }
                progress.accept((double) step / trial.steps());
            }
            return recorder.recording();
        }
    }
}
