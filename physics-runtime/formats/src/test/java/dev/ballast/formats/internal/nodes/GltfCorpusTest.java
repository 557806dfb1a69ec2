package dev.ballast.formats.internal.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("corpus")
class GltfCorpusTest {
    private static final Path DATA =
            Path.of(System.getProperty("ballast.root"), "../shared/data").normalize();

    @BeforeEach
    void needsTheCorpus() {
        Assumptions.assumeTrue(Files.isDirectory(DATA), "The corpus is not at " + DATA);
    }

    private static Blueprint imported(Path file, String engine) throws IOException, InterruptedException {
        Project project = Project.defaults().withRoot(file.getParent());
        return Blueprint.of(
                Importer.of(project.assets())
                        .read(file.getFileName().toString())
                        .scene(),
                project.withSettings(project.settings().with(PhysicsSettings.BACKEND_3D, engine)));
    }

    private static Frame after(Blueprint blueprint, int steps) {
        try (Simulation simulation = Simulation.start(blueprint)) {
            IntStream.range(0, steps).forEach(step -> simulation.step());
            return simulation.frame();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void everyModelImportsAndHoldsTogether(String engine) throws IOException {
        try (Stream<Path> files = Files.walk(DATA)) {
            assertThat(files.filter(file -> file.toString().matches(".*\\.(gltf|glb|obj)")))
                    .isNotEmpty()
                    .allSatisfy(file -> {
                        Blueprint blueprint = imported(file, engine);
                        Frame frame = after(blueprint, 180);
                        assertThat(blueprint.problems()).isEmpty();
                        assertThat(blueprint.bodies())
                                .isNotEmpty()
                                .allSatisfy(
                                        body -> assertThat(frame.poseOf(body).isFinite())
                                                .isTrue());
                        assertThat(blueprint.joints())
                                .allSatisfy(joint -> assertThat(frame.joint(joint.id())
                                                .orElseThrow()
                                                .gap())
                                        .isLessThan(0.01));
                    });
        }
    }

    @ParameterizedTest
    @CsvSource({
        "jolt, body/ball_pit",
        "bullet, body/ball_pit",
        "jolt, joint/simple_joint",
        "bullet, joint/simple_joint",
        "jolt, joint/weld_joint",
        "bullet, joint/weld_joint"
    })
    void whatHasAFloorLandsOnIt(String engine, String name) throws Exception {
        Blueprint blueprint = imported(DATA.resolve("gltf-omi/godot-dialect/" + name + ".gltf"), engine);
        // In time they leave it, as the pit is open on one side and the rods hang over an edge.
        Frame frame = after(blueprint, name.endsWith("pit") ? 90 : 40);
        assertThat(blueprint.bodies())
                .filteredOn(body -> body.type() == BodyType.DYNAMIC)
                .isNotEmpty()
                .allSatisfy(body -> assertThat(frame.poseOf(body).position().y())
                        .as(body.id())
                        .isBetween(-0.5, body.pose().position().y()));
    }
}
