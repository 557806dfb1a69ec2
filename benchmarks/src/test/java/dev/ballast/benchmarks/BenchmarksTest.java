package dev.ballast.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class BenchmarksTest {
    /** Times are not looked at. Each benchmark throws if the bare engine and the runtime did not do the same work. */
    @Test
    void atASmallSizeEveryBenchmarkChecksOutOnEveryEngine() {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        new Benchmarks(new PrintStream(output, true, StandardCharsets.UTF_8), 25)
                .run(
                        List.of("pile", "sleepers", "cores", "recording", "events"),
                        List.of("jolt", "bullet", "box2d", "dyn4j"));
        assertThat(output.toString(StandardCharsets.UTF_8).lines().filter(line -> line.matches("\\| \\w+ \\| \\d.*")))
                .hasSize(14);
    }
}
