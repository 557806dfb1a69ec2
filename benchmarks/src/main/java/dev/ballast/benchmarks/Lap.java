package dev.ballast.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;

/** What each of so many steps took: milliseconds on the clock, collections included, and bytes allocated. */
final class Lap {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final double[] millis;
    private final double[] bytes;
    private int done;
    private long collectingMillis;

    Lap(int steps) {
        millis = new double[steps];
        bytes = new double[steps];
    }

    /** Runs and measures the next step. */
    void time(Runnable step) {
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        long collected = collectionMillis();
        long started = System.nanoTime();
        step.run();
        millis[done] = (System.nanoTime() - started) / 1e6;
        bytes[done++] = (double) (THREADS.getCurrentThreadAllocatedBytes() - allocated);
        collectingMillis += collectionMillis() - collected;
    }

    /** Runs and measures work that has a result. */
    <T> T timeGetting(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        time(task);
        try {
            return task.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    double medianMillis() {
        return Arrays.stream(millis).sorted().toArray()[millis.length / 2];
    }

    /** Returns the part of {@link #meanMillis} that went on collecting garbage, whoever had made it. */
    double meanCollectingMillis() {
        return (double) collectingMillis / millis.length;
    }

    double meanMillis() {
        return Arrays.stream(millis).average().orElseThrow();
    }

    /** Returns the median of what a step took beyond the same step of another lap. */
    double microsBeyond(Lap other) {
        return 1000 * medianDifference(millis, other.millis);
    }

    double bytesBeyond(Lap other) {
        return medianDifference(bytes, other.bytes);
    }

    /** Returns what the heap holds once its garbage is gone. */
    static long heapBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static double medianDifference(double[] more, double[] less) {
        return IntStream.range(0, more.length)
                .mapToDouble(step -> more[step] - less[step])
                .sorted()
                .toArray()[more.length / 2];
    }

    private static long collectionMillis() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }
}
