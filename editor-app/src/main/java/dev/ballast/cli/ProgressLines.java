package dev.ballast.cli;

import dev.ballast.comparison.Comparison;
import java.io.PrintWriter;
import java.util.Locale;

/** Tells of a long comparison every few seconds, in whole lines, which suit a CI log as well as a terminal. */
final class ProgressLines implements Comparison.Watcher {
    private static final long NANOS_APART = 5_000_000_000L;

    private final PrintWriter err;
    private long last = System.nanoTime();

    ProgressLines(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void reached(String stage, double done) {
        if (System.nanoTime() - last >= NANOS_APART) {
            last = System.nanoTime();
            err.printf(Locale.ROOT, "%s: %.0f%%%n", stage, 100 * done);
        }
    }
}
