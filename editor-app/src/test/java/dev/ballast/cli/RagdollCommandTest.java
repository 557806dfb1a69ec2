package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Bounds;
import dev.ballast.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RagdollCommandTest {
    private static final Path MODELS = Path.of(System.getProperty("ballast.root"), "scenes", "models");
    private static final Path MANNEQUIN = MODELS.resolve("mannequin.glb");

    @TempDir
    Path folder;

    private Path scene() {
        return folder.resolve("doll.scene.json");
    }

    @Test
    void itWritesARagdollOfThatSizeWhichStandsOnTheFloorAndFalls() throws IOException {
        Run run = Run.of("ragdoll", MANNEQUIN, "-o", scene(), "--height", "1.2", "--mass", "30");

        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("Added ", "1.2 m tall, 30 kg, limp: pelvis, ");
        assertThat(folder.resolve("models/mannequin.glb")).hasSameBinaryContentAs(MANNEQUIN);
        assertThat(scene()).content().doesNotContain("pelvis");
        Project project = ProjectFile.projectOf(scene());
        Blueprint blueprint = Blueprint.of(SceneFile.read(scene(), project.components()), project);
        Bounds floor = boundsOf(blueprint.body("floor").stream());
        Bounds doll =
                boundsOf(blueprint.bodies().stream().filter(body -> !body.id().equals("floor")));
        assertThat(floor.max().y()).isZero();
        assertThat(doll.min().y()).isCloseTo(0, within(0.02));
        assertThat(doll.max().y()).isCloseTo(1.2, within(0.05));
        assertThat(Run.of("simulate", scene(), "--steps", 200, "--json")
                        .json()
                        .at("/bodies/ragdoll~1head/position/1")
                        .asDouble())
                .isBetween(0.0, 0.4);
    }

    @Test
    void aModelInTheProjectStaysWhereItIsAndAnOldSceneIsReplacedWithANote() throws IOException {
        Path model = Files.copy(MANNEQUIN, folder.resolve("Old Tom.glb"));
        Files.writeString(scene(), "old");

        Run run = Run.of("ragdoll", model, "-o", scene());

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("was replaced");
        assertThat(scene())
                .content()
                .contains("\"name\": \"Old Tom\"", "\"model\": \"Old Tom.glb\"")
                .doesNotContain("height", "mass");
        assertThat(folder.resolve("models")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "--height, 0, from 0.01",
        "--height, NaN, not NaN",
        "--height, tall, tall",
        "--mass, -70, not -70",
        "--mass, 1e999, not Infinity"
    })
    void aBadNumberIsRefused(String option, String value, String cause) throws IOException {
        assertRefusedAndNothingWritten(cause, MANNEQUIN, option, value);
    }

    @Test
    void aModelThatMakesNoRagdollIsRefusedByName(@TempDir Path outside) throws IOException {
        Path cut = Files.write(outside.resolve("cut.glb"), Arrays.copyOf(Files.readAllBytes(MANNEQUIN), 20_000));
        Path bare =
                Files.writeString(outside.resolve("bare.gltf"), "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [{}]}");

        assertRefusedAndNothingWritten("cut.glb", cut);
        assertRefusedAndNothingWritten("no skin", bare);
        assertRefusedAndNothingWritten("no skin", MODELS.resolve("rock.obj"));
        assertRefusedAndNothingWritten("there is no such file", outside.resolve("gone.glb"));
    }

    @Test
    void itNeverWritesOverTheModel() throws IOException {
        Path model = Files.copy(MANNEQUIN, folder.resolve("doll.glb"));

        Run.of("ragdoll", model, "-o", model).assertRefused("must end in .scene.json");

        assertThat(model).hasSameBinaryContentAs(MANNEQUIN);
    }

    private void assertRefusedAndNothingWritten(String cause, Object... args) throws IOException {
        Files.writeString(scene(), "precious");

        Run.of(Stream.concat(Stream.of("ragdoll", "-o", scene()), Stream.of(args))
                        .toArray())
                .assertRefused(cause);

        assertThat(scene()).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactly("doll.scene.json");
    }

    private static Bounds boundsOf(Stream<BodyPlan> bodies) {
        return bodies.flatMap(body -> body.colliders().stream().map(body::boundsOf))
                .reduce(Bounds::union)
                .orElseThrow();
    }
}
