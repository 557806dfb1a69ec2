package dev.ballast.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Steps several runners in turn, so that whatever disturbs the machine falls on all alike. */
final class Race {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** What each step of one runner took: milliseconds on the clock, collections included, and bytes allocated. */
    static final class Lap {
        private final double[] millis;
        private final double[] bytes;

        private Lap(int steps) {
            millis = new double[steps];
            bytes = new double[steps];
        }

        double meanMillis() {
            return Arrays.stream(millis).average().orElseThrow();
        }

        /** Returns the median of what a step took beyond another runner's same step. */
        double millisBeyond(Lap other) {
            return medianDifference(millis, other.millis);
        }

        double bytesBeyond(Lap other) {
            return medianDifference(bytes, other.bytes);
        }

        private static double medianDifference(double[] more, double[] less) {
            return IntStream.range(0, more.length)
                    .mapToDouble(step -> more[step] - less[step])
                    .sorted()
                    .toArray()[more.length / 2];
        }
    }

    private Race() {}

    /** Returns a lap for each runner. Who goes first rotates, since the first to run finds the caches coldest. */
    static List<Lap> run(int steps, Runner... runners) {
        List<Lap> laps = Stream.of(runners).map(runner -> new Lap(steps)).toList();
        for (int step = 0; step < steps; step++) {
            for (int turn = 0; turn < runners.length; turn++) {
                int index = (step + turn) % runners.length;
                long allocated = THREADS.getCurrentThreadAllocatedBytes();
                long started = System.nanoTime();
                runners[index].step();
                laps.get(index).millis[step] = (System.nanoTime() - started) / 1e6;
                laps.get(index).bytes[step] = (double) (THREADS.getCurrentThreadAllocatedBytes() - allocated);
            }
        }
        return laps;
    }
}
