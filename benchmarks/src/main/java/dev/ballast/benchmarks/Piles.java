package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.geometry.Dimension;
import dev.ballast.recording.Recorder;
import java.io.PrintStream;
import java.util.List;

/** The benchmarks of a pile of boxes that never sleep. */
final class Piles {
    static final int BOXES = 5000;
    static final int STEPS = 240;

    /** Long enough to fill the budget, so that thinning and snapshots are paid for. */
    private static final int RECORDED_STEPS = 480;

    private static final double MEBIBYTE = 1 << 20;

    private Piles() {}

    /** Gives the compiler its chance at both sides before anything is timed. */
    static void warmUp(Backend backend) {
        Layout layout = Layouts.pile(backend.manifest().dimension(), 200);
        try (Runner bare = Runner.bare(backend, layout, 1);
                Runner ballast = new ThroughBallast(backend, layout, 1)) {
            Race.run(600, bare, ballast);
        }
    }

    static void besideTheBareEngine(List<Backend> backends, int shrink, PrintStream out) {
        Table table = new Table(
                out, "Pile", "Bare, ms", "Ballast, ms", "Ratio", "Height, bare", "Height, Ballast", "Collisions");
        for (Backend backend : backends) {
            Layout layout = Layouts.pile(backend.manifest().dimension(), BOXES / shrink);
            try (Runner bare = Runner.bare(backend, layout, 1);
                    ThroughBallast ballast = new ThroughBallast(backend, layout, 1)) {
                List<Lap> laps = Race.run(STEPS, bare, ballast);
                double alone = laps.get(0).meanMillis();
                double through = laps.get(1).meanMillis();
                table.row(
                        backend.manifest().displayName(),
                        "%.1f | %.1f | %.2f | %.2f | %.2f | %d",
                        alone,
                        through,
                        through / alone,
                        bare.meanHeight(),
                        ballast.meanHeight(),
                        ballast.collisions());
                ballast.checkSameHeightAs(bare);
                Table.check(ballast.collisions() >= BOXES / shrink, "Not every box's landing was delivered.");
            }
        }
    }

    static void onAllCores(List<Backend> backends, int shrink, PrintStream out) {
        int threads = Runtime.getRuntime().availableProcessors();
        Layout layout = Layouts.pile(Dimension.THREE_D, BOXES / shrink);
        backends.stream()
                .filter(backend -> backend.manifest().id().equals("jolt"))
                .forEach(jolt -> {
                    try (Runner one = new ThroughBallast(jolt, layout, 1);
                            Runner all = new ThroughBallast(jolt, layout, threads);
                            Runner bare = Runner.bare(jolt, layout, threads)) {
                        List<Double> millis = Race.run(STEPS, one, all, bare).stream()
                                .map(Lap::meanMillis)
                                .toList();
                        new Table(out, "Cores", "Threads", "One thread, ms", "All, ms", "Ratio", "Bare on all, ms")
                                .row(
                                        "Jolt",
                                        "%d | %.1f | %.1f | %.2f | %.1f",
                                        threads,
                                        millis.get(0),
                                        millis.get(1),
                                        millis.get(1) / millis.get(0),
                                        millis.get(2));
                        Table.check(
                                one.meanHeight() == all.meanHeight(), "The result depends on the number of threads.");
                        all.checkSameHeightAs(bare);
                    }
                });
    }

    static void recorded(List<Backend> backends, int shrink, PrintStream out) {
        Table table = new Table(out, "Recording", "Plain, ms", "Recorded, ms", "Ratio", "Counted, MB", "Held, MB");
        for (Backend backend : backends) {
            Layout layout = Layouts.pile(backend.manifest().dimension(), BOXES / shrink);
            Recorder recorder = new Recorder(ThroughBallast.blueprintOf(backend, layout, 1), Recorder.BUDGET / shrink);
            try (Runner plain = new ThroughBallast(backend, layout, 1);
                    Runner recorded =
                            new ThroughBallast(recorder.simulation(), simulation -> recorder.step(), layout)) {
                long before = Lap.heapBytes();
                List<Lap> laps = Race.run(RECORDED_STEPS, plain, recorded);
                // Collections are slow because of what the recording keeps, whichever runner they interrupt.
                double collecting = laps.get(0).meanCollectingMillis();
                double without = laps.get(0).meanMillis() - collecting;
                double with = laps.get(1).meanMillis() + collecting;
                double held = (double) (Lap.heapBytes() - before);
                table.row(
                        backend.manifest().displayName(),
                        "%.1f | %.1f | %.2f | %.0f | %.0f",
                        without,
                        with,
                        with / without,
                        recorder.bytes() / MEBIBYTE,
                        held / MEBIBYTE);
                Table.check(plain.meanHeight() == recorded.meanHeight(), "Recording changed the result.");
                Table.check(recorder.bytes() <= Recorder.BUDGET / shrink, "The recording outgrew its budget.");
            }
        }
    }
}
