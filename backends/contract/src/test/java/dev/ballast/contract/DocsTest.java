package dev.ballast.contract;

import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.backend.Capability;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the code and the tables in the docs true. A failure shows the text that the page should have. */
class DocsTest {
    private static final Path ROOT = Path.of(System.getProperty("ballast.root"));
    private static final Path MODULE = ROOT.resolve("backends/contract/src");

    private static String page(String name) throws IOException {
        return Files.readString(ROOT.resolve("docs").resolve(name));
    }

    /** Returns a source file from the line that has some text, without its last lines. */
    private static String excerpt(String path, String firstLine, int linesLeftOff) throws IOException {
        List<String> lines = Files.readAllLines(MODULE.resolve(path)).stream()
                .dropWhile(line -> !line.contains(firstLine))
                .toList();
        return "```java\n"
                + String.join("\n", lines.subList(0, lines.size() - linesLeftOff))
                        .stripIndent() + "\n```";
    }

    @Test
    void theEmbeddingExampleRunsAndIsTheOneShown(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("level.scene.json");
        SceneFile.write(file, Scene.of(floor(), box("crate", 0, 0.5)), BuiltInComponents.REGISTRY);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        EmbeddingExample.play(file, new PrintStream(output, true, StandardCharsets.UTF_8));
        assertThat(output.toString(StandardCharsets.UTF_8).lines())
                .endsWith("collisionStarted crate", "slept crate", "The crate stands on floor");
        assertThat(page("embedding.md"))
                .contains(excerpt("test/java/dev/ballast/contract/EmbeddingExample.java", "Project project", 2));
    }

    @Test
    void theGuideShowsTheMinimalBackendThatPassesTheSuite() throws IOException {
        assertThat(page("writing-a-backend.md"))
                .contains(excerpt(
                        "main/java/dev/ballast/contract/FreeFallBackend.java", "final class FreeFallBackend", 0));
    }

    @Test
    void theCapabilityTableIsWhatTheBackendsDeclare() throws IOException {
        List<Backend> backends = Backends.installed().all();
        List<String> rows = new ArrayList<>();
        rows.add(row(
                "",
                backends.stream()
                        .map(backend -> backend.manifest().displayName() + " ("
                                + backend.manifest().dimension().label() + ")")));
        rows.add(row("---", backends.stream().map(backend -> "---")));
        for (Capability capability : Capability.all()) {
            rows.add(row(
                    capability.label(),
                    backends.stream()
                            .map(backend -> !Capability.of(backend.manifest().dimension())
                                            .contains(capability)
                                    ? "–"
                                    : backend.capabilities().contains(capability) ? "yes" : "**no**")));
        }
        assertThat(page("contract.md")).contains("\n\n" + String.join("\n", rows) + "\n\n");
    }

    private static String row(String head, Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| " + head + " | ", " |"));
    }
}
