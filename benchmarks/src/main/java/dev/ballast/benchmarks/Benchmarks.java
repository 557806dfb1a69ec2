package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.geometry.Dimension;
import dev.ballast.recording.Recorder;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Runs the benchmarks and prints a Markdown table for each. A result that does not check out is an exception. */
public final class Benchmarks {
    private static final List<String> NAMES = List.of("pile", "sleepers", "cores", "recording", "events");
    private static final int PILE = 5000;
    private static final int PILE_STEPS = 240;
    /** Long enough to fill the budget, so that thinning and snapshots are paid for. */
    private static final int RECORDED_STEPS = 480;

    private static final int SLEEPERS = 1000;
    private static final int SETTLING_STEPS = 200;
    private static final int SLEEPER_STEPS = 600;
    private static final int POSTS = 10_000_000;
    private static final double SAME_HEIGHT = 0.05;
    private static final double MEBIBYTE = 1 << 20;

    private final PrintStream out;
    /** Divides every scene's size and length, so that a test can check the results quickly. */
    private final int shrink;

    Benchmarks(PrintStream out, int shrink) {
        this.out = out;
        this.shrink = shrink;
    }

    public static void main(String[] arguments) {
        Logger.getLogger("").setLevel(Level.WARNING);
        List<String> words = List.of(arguments);
        List<String> ids = Backends.installed().all().stream()
                .map(backend -> backend.manifest().id())
                .toList();
        if (!words.stream().allMatch(word -> NAMES.contains(word) || ids.contains(word))) {
            System.err.println("Name any of " + NAMES + " and " + ids + ", or nothing for all.");
            System.exit(2);
        }
        new Benchmarks(System.out, 1).run(chosen(NAMES, words), chosen(ids, words));
    }

    private static List<String> chosen(List<String> options, List<String> words) {
        return options.stream().anyMatch(words::contains)
                ? options.stream().filter(words::contains).toList()
                : options;
    }

    void run(List<String> names, List<String> ids) {
        List<Backend> backends = ids.stream()
                .map(id -> Backends.installed().find(id).orElseThrow())
                .toList();
        backends.forEach(this::warmUp);
        if (names.contains("pile")) {
            header("Pile", "Bare, ms", "Ballast, ms", "Ratio", "Height, bare", "Height, Ballast", "Collisions");
            backends.forEach(this::pile);
        }
        if (names.contains("sleepers")) {
            header(
                    "Sleepers: 1,000 / 10,000",
                    "Bare, µs",
                    "Added, µs",
                    "Added, bytes",
                    "Around the step, µs",
                    "Around the step, bytes");
            backends.forEach(this::sleepers);
        }
        if (names.contains("cores") && ids.contains("jolt")) {
            header("Cores", "Threads", "One thread, ms", "All, ms", "Ratio", "Bare on all, ms");
            cores(backends.get(ids.indexOf("jolt")));
        }
        if (names.contains("recording")) {
            header("Recording", "Plain, ms", "Recorded, ms", "Ratio", "Counted, MB", "Held, MB");
            backends.forEach(this::recording);
        }
        if (names.contains("events")) {
            header("Events", "Post, ns", "Post, bytes");
            Posting cost = Posting.measure(POSTS / shrink);
            out.printf(Locale.ROOT, "| Mods | %.0f | %.3f |%n", cost.nanos(), cost.bytes());
        }
    }

    /** Gives the compiler its chance at both sides before anything is timed. */
    private void warmUp(Backend backend) {
        List<Block> blocks = Layouts.pile(backend.manifest().dimension(), 200 / shrink);
        try (Runner bare = Runner.bare(backend, blocks, 1);
                Runner ballast = new ThroughBallast(backend, blocks, 1)) {
            Race.run(600 / shrink, bare, ballast);
        }
    }

    private void pile(Backend backend) {
        List<Block> blocks = Layouts.pile(backend.manifest().dimension(), PILE / shrink);
        try (Runner bare = Runner.bare(backend, blocks, 1);
                ThroughBallast ballast = new ThroughBallast(backend, blocks, 1)) {
            List<Lap> laps = Race.run(PILE_STEPS, bare, ballast);
            double alone = laps.get(0).meanMillis();
            double through = laps.get(1).meanMillis();
            row(
                    backend,
                    "%.1f | %.1f | %.2f | %.2f | %.2f | %d",
                    alone,
                    through,
                    through / alone,
                    bare.meanHeight(),
                    ballast.meanHeight(),
                    ballast.collisions());
            checkSameHeight(bare, ballast);
            check(ballast.collisions() >= PILE / shrink, "Not every box's landing was delivered.");
        }
    }

    private void sleepers(Backend backend) {
        List<Block> few = Layouts.sleepers(backend.manifest().dimension(), SLEEPERS / shrink);
        List<Block> many = Layouts.sleepers(backend.manifest().dimension(), 10 * SLEEPERS / shrink);
        TimedBackend timedFew = new TimedBackend(backend);
        TimedBackend timedMany = new TimedBackend(backend);
        try (Runner bareFew = Runner.bare(backend, few, 1);
                Runner ballastFew = new ThroughBallast(timedFew, few, 1);
                Runner bareMany = Runner.bare(backend, many, 1);
                Runner ballastMany = new ThroughBallast(timedMany, many, 1)) {
            Runner[] runners = {bareFew, ballastFew, bareMany, ballastMany};
            Race.run(SETTLING_STEPS, runners);
            check(
                    Stream.of(runners).allMatch(runner -> runner.awakeBodies() == Layouts.SLIDERS),
                    "The resting boxes did not fall asleep.");
            int steps = SLEEPER_STEPS / shrink;
            Lap withinFew = timedFew.timeNext(steps);
            Lap withinMany = timedMany.timeNext(steps);
            List<Lap> laps = Race.run(steps, runners);
            Lap throughFew = laps.get(1);
            Lap throughMany = laps.get(3);
            row(
                    backend,
                    String.join(" | ", Collections.nCopies(5, "%.0f / %.0f")),
                    1000 * laps.get(0).meanMillis(),
                    1000 * laps.get(2).meanMillis(),
                    throughFew.microsBeyond(laps.get(0)),
                    throughMany.microsBeyond(laps.get(2)),
                    throughFew.bytesBeyond(laps.get(0)),
                    throughMany.bytesBeyond(laps.get(2)),
                    throughFew.microsBeyond(withinFew),
                    throughMany.microsBeyond(withinMany),
                    throughFew.bytesBeyond(withinFew),
                    throughMany.bytesBeyond(withinMany));
            checkSameHeight(bareMany, ballastMany);
        }
    }

    private void cores(Backend jolt) {
        int threads = Runtime.getRuntime().availableProcessors();
        List<Block> blocks = Layouts.pile(Dimension.THREE_D, PILE / shrink);
        try (Runner one = new ThroughBallast(jolt, blocks, 1);
                Runner all = new ThroughBallast(jolt, blocks, threads);
                Runner bare = Runner.bare(jolt, blocks, threads)) {
            List<Double> millis = Race.run(PILE_STEPS, one, all, bare).stream()
                    .map(Lap::meanMillis)
                    .toList();
            row(
                    jolt,
                    "%d | %.1f | %.1f | %.2f | %.1f",
                    threads,
                    millis.get(0),
                    millis.get(1),
                    millis.get(1) / millis.get(0),
                    millis.get(2));
            check(one.meanHeight() == all.meanHeight(), "The result depends on the number of threads.");
            checkSameHeight(bare, all);
        }
    }

    private void recording(Backend backend) {
        List<Block> blocks = Layouts.pile(backend.manifest().dimension(), PILE / shrink);
        Recorder recorder = new Recorder(ThroughBallast.blueprintOf(backend, blocks, 1), Recorder.BUDGET / shrink);
        try (Runner plain = new ThroughBallast(backend, blocks, 1);
                Runner recorded = new ThroughBallast(recorder.simulation(), simulation -> recorder.step(), blocks)) {
            long before = heapBytes();
            List<Lap> laps = Race.run(RECORDED_STEPS, plain, recorded);
            // Collections are slow because of what the recording keeps, whichever runner they interrupt.
            double collecting = laps.get(0).meanCollectingMillis();
            double without = laps.get(0).meanMillis() - collecting;
            double with = laps.get(1).meanMillis() + collecting;
            double held = (double) (heapBytes() - before);
            row(
                    backend,
                    "%.1f | %.1f | %.2f | %.0f | %.0f",
                    without,
                    with,
                    with / without,
                    recorder.bytes() / MEBIBYTE,
                    held / MEBIBYTE);
            check(plain.meanHeight() == recorded.meanHeight(), "Recording changed the result.");
            check(recorder.bytes() <= Recorder.BUDGET / shrink, "The recording outgrew its budget.");
        }
    }

    private static long heapBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static void checkSameHeight(Runner bare, Runner ballast) {
        check(
                Math.abs(ballast.meanHeight() / bare.meanHeight() - 1) < SAME_HEIGHT,
                "The two runs ended at different heights, so they did not do the same work.");
    }

    private static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    private void header(String... columns) {
        out.println("\n| " + String.join(" | ", columns) + " |\n|" + " --- |".repeat(columns.length));
    }

    @SuppressWarnings(
            "AnnotateFormatMethod") // The annotation would be this module's only use of Error Prone's library.
    private void row(Backend backend, String format, Object... cells) {
        out.println("| " + backend.manifest().displayName() + " | " + String.format(Locale.ROOT, format, cells) + " |");
    }
}
