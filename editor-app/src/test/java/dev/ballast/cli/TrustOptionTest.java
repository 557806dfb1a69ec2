package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.plugin.BackendJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrustOptionTest {
    @TempDir
    Path folder;

    private Path scene;
    private BackendJar jar;

    @BeforeEach
    void writeProject() throws IOException {
        jar = BackendJar.writeIn(folder, "Solver");
        Files.writeString(folder.resolve("project.toml"), "[physics]\nbackend_3d = 'example.solver'");
        scene = Run.scene(folder.resolve("a.scene.json"), "{id: 'a', components: {rigidBody: {}, collider: {}}}");
    }

    @Test
    void withoutTrustEachCommandNamesTheJarOnceAndRunsNoneOfIt() throws IOException {
        Run simulated = Run.of("simulate", scene, "--steps", 1, "--json");

        assertThat(simulated.json().at("/backends/3d").asText()).isEqualTo("jolt");
        assertThat(List.of(
                        simulated,
                        Run.of("check", scene, scene),
                        Run.of("convert", scene, scene),
                        Run.of("backends", folder)))
                .allSatisfy(run -> {
                    assertThat(run.status()).isZero();
                    assertThat(run.err())
                            .containsOnlyOnce("backends/Solver.jar")
                            .contains("--trust");
                });
        assertThat(jar.timesLoaded()).isZero();
    }

    @Test
    void withTrustTheProjectsBackendRunsTheScene() throws IOException {
        Run run = Run.of("simulate", scene, "--trust", "--steps", 60, "--json");

        assertThat(run.err()).isEmpty();
        assertThat(run.json().at("/backends/3d").asText()).isEqualTo(jar.id());
        assertThat(run.json().at("/bodies/a/linearVelocity/1").asDouble()).isCloseTo(-9.81, within(0.01));
    }

    @Test
    void aJarThatCannotBeLoadedIsNamedAndLeavesTheOthers() throws IOException {
        Files.writeString(folder.resolve("backends/torn.jar"), "no zip");

        Run run = Run.of("backends", folder, "--trust", "--json");

        assertThat(run.json().get("backends").findValuesAsText("id")).contains("jolt", jar.id());
        assertThat(run.json().at("/failures/0").asText()).contains("torn.jar");
        assertThat(run.err()).contains("torn.jar");
    }
}
