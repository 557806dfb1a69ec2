package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** What bodies that sleep add to a step. */
final class Sleepers {
    private static final int FEW = 1000;
    private static final int SETTLING_STEPS = 200;
    private static final int STEPS = 600;

    private Sleepers() {}

    static void run(List<Backend> backends, int shrink, PrintStream out) {
        Table table = new Table(
                out,
                "Sleepers: 1,000 / 10,000",
                "Bare, µs",
                "Added, µs",
                "Added, bytes",
                "Around the step, µs",
                "Around the step, bytes");
        backends.forEach(backend -> measure(backend, shrink, table));
    }

    private static void measure(Backend backend, int shrink, Table table) {
        Layout few = Layouts.sleepers(backend.manifest().dimension(), FEW / shrink);
        Layout many = Layouts.sleepers(backend.manifest().dimension(), 10 * FEW / shrink);
        TimedBackend timedFew = new TimedBackend(backend);
        TimedBackend timedMany = new TimedBackend(backend);
        try (Runner bareFew = Runner.bare(backend, few, 1);
                Runner ballastFew = new ThroughBallast(timedFew, few, 1);
                Runner bareMany = Runner.bare(backend, many, 1);
                Runner ballastMany = new ThroughBallast(timedMany, many, 1)) {
            Runner[] runners = {bareFew, ballastFew, bareMany, ballastMany};
            Race.run(SETTLING_STEPS, runners);
            Table.check(
                    Stream.of(runners).allMatch(runner -> runner.awakeBodies() == Layouts.SLIDERS),
                    "The resting boxes did not fall asleep.");
            int steps = STEPS / shrink;
            Lap withinFew = timedFew.timeNext(steps);
            Lap withinMany = timedMany.timeNext(steps);
            List<Lap> laps = Race.run(steps, runners);
            Lap throughFew = laps.get(1);
            Lap throughMany = laps.get(3);
            table.row(
                    backend.manifest().displayName(),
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
            ballastMany.checkSameHeightAs(bareMany);
        }
    }
}
