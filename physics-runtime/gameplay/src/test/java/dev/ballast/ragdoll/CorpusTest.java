package dev.ballast.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("corpus")
class CorpusTest {
    private static final Path RIGS =
            Path.of(System.getProperty("ballast.root"), "../shared/data/rigs").normalize();
    private static final Project PROJECT = Project.defaults().withRoot(RIGS);

    @BeforeEach
    void needsTheCorpus() {
        Assumptions.assumeTrue(Files.isDirectory(RIGS), "The corpus is not at " + RIGS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void everyModelFallsAndLiesStill(String backend) throws IOException {
        try (Stream<Path> files = Files.list(RIGS)) {
            List<String> models = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".glb"))
                    .sorted()
                    .toList();
            assertThat(models).isNotEmpty().allSatisfy(model -> {
                Fall fall = new Fall(Entity.of(Fall.DOLL).with(Ragdoll.MODEL, model), PROJECT, backend);
                assertThat(fall.faults()).isEmpty();
                assertThat(fall.pop()).isLessThan(0.01);
            });
        }
    }
}
