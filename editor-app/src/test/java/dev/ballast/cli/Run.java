package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One run of the command line, and what it printed. */
record Run(int status, String out, String err) {
    static Run of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    static Path scene(Path file, String entities) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, "{format: 'ballast-scene', version: 1, entities: [" + entities + "]}");
    }

    JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }

    void assertRefused(String cause) {
        assertThat(status).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1).contains(cause).doesNotContain("Exception");
    }
}
