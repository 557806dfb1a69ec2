package dev.ballast.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.ballast.backend.Backend;
import dev.ballast.mod.internal.Bus;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * What it costs to post an event to four handlers: of its class, a superclass, an interface and {@code Object}.
 *
 * @param bytes that a post allocates
 */
record Posting(double nanos, double bytes) {
    private static final int POSTS = 10_000_000;

    static void run(List<Backend> unused, int shrink, PrintStream out) {
        Posting cost = measure(POSTS / shrink);
        new Table(out, "Events", "Post, ns", "Post, bytes").row("Mods", "%.0f | %.3f", cost.nanos(), cost.bytes());
    }

    private static Posting measure(int posts) {
        Bus bus = new Bus();
        long[] heard = {0};
        bus.subscribe(Integer.class, event -> heard[0]++);
        bus.subscribe(Number.class, event -> heard[0]++);
        bus.subscribe(Comparable.class, event -> heard[0]++);
        bus.subscribe(Object.class, event -> heard[0]++);
        bus.subscribe(String.class, event -> heard[0]--);
        Object event = 7;
        bus.post(event);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = threads.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        for (int post = 0; post < posts; post++) {
            bus.post(event);
        }
        Posting cost = new Posting(
                (double) (System.nanoTime() - start) / posts,
                (double) (threads.getCurrentThreadAllocatedBytes() - allocated) / posts);
        if (heard[0] != 4L * (posts + 1) || cost.bytes() >= 1) {
            throw new IllegalStateException("A post missed a handler, or allocated: " + cost);
        }
        return cost;
    }
}
