package dev.ballast.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    @Test
    void whatIsTooLargeIsRefusedByNameInASmallHeap() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Oversized.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> refusals = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();

        assertThat(process.waitFor()).as(refusals.toString()).isZero();
        for (Oversized file : Oversized.values()) {
            assertThat(refusals.get(file.ordinal())).as(file.name()).contains(file.path(), file.cause());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.scene.json", "project.toml", "a.obj", "a.gltf", "a.glb", "a.tmx", "a.tmj", "a.json"})
    void aFileOneByteTooLargeIsRefused(String name, @TempDir Path folder) throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            sparse.setLength(256L * 1024 * 1024 + 1);
        }

        assertThatIOException()
                .isThrownBy(() -> AnyFile.open(folder.resolve(name)))
                .withMessageContainingAll(name, "limit of 256 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x = [|[|", "x = |{a = |", "x|.a| = 1", "[x|.a|]"})
    void tomlThatIsNestedTooDeeplyIsRefused(String parts, @TempDir Path folder) throws IOException {
        String[] part = parts.split("\\|", -1);
        Files.writeString(folder.resolve("project.toml"), part[0] + part[1].repeat(50_000) + part[2]);

        assertThatIOException()
                .isThrownBy(() -> ProjectFile.projectOf(folder))
                .withMessageContainingAll("project.toml", "limit of 100 levels");
    }

    /** Backtracking over either of these would take hours. */
    @Test
    void aVeryLongBrokenValueIsGoneThroughOnce(@TempDir Path folder) throws IOException, InterruptedException {
        Path scene = Files.writeString(
                folder.resolve("a.scene.json"),
                "{entities: [{id: 'a', components: {collider: {friction: '" + "1".repeat(1_000_000) + "x'}}}]}");
        Path project = Files.writeString(folder.resolve("project.toml"), "x = \"" + "\\\"".repeat(1_000_000) + "\n");

        assertThat(AnyFile.open(scene).problems()).singleElement().asString().contains("friction", "a number");
        assertThatIOException().isThrownBy(() -> AnyFile.open(project)).withMessageContaining("project.toml, line 1");
    }
}
