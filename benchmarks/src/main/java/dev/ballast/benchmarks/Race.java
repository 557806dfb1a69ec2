package dev.ballast.benchmarks;

import java.util.List;
import java.util.stream.Stream;

/** Steps several runners in turn, so that whatever disturbs the machine falls on all alike. */
final class Race {
    private Race() {}

    /** Returns a lap for each runner. Who goes first rotates, since the first to run finds the caches coldest. */
    static List<Lap> run(int steps, Runner... runners) {
        List<Lap> laps = Stream.of(runners).map(runner -> new Lap(steps)).toList();
        // Or else the first few collections would copy all the new scenes, at the expense of whoever was stepping.
        System.gc();
        for (int step = 0; step < steps; step++) {
            for (int turn = 0; turn < runners.length; turn++) {
                int index = (step + turn) % runners.length;
                laps.get(index).time(runners[index]::step);
            }
        }
        return laps;
    }
}
