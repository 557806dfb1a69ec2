package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;

/** One table of figures. A result that does not check out is an exception. */
interface Benchmark {
    /** Measures on those of some backends that it concerns. Every size and length is divided by {@code shrink}, so that a test can check the results quickly. */
    void run(List<Backend> backends, int shrink, PrintStream out) throws IOException, InterruptedException;
}
