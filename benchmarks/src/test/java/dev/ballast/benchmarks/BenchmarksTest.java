package dev.ballast.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backends;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BenchmarksTest {
    static Set<String> names() {
        return Benchmarks.PLAIN.keySet();
    }

    /** Times are not looked at. Each benchmark throws if its two sides did not do the same work. */
    @ParameterizedTest
    @MethodSource("names")
    void atASmallSizeItChecksOutOnEveryEngine(String name) throws IOException, InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Benchmarks.PLAIN
                .get(name)
                .run(Backends.installed().all(), 25, new PrintStream(output, true, StandardCharsets.UTF_8));

        assertThat(output.toString(StandardCharsets.UTF_8))
                .containsPattern("\\| [^|]+ \\| \\d")
                .doesNotContain("NaN", "Infinity");
    }
}
