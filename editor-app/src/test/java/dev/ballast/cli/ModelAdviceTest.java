package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.advice.internal.Checkup;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.file.SceneFile;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Problems with model files, which need the OBJ reader. */
class ModelAdviceTest {
    private static final String CORNERS =
            "v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv -1 1 -1\nv 1 1 -1\nv 1 1 1\nv -1 1 1\n";
    private static final String TRAY = CORNERS + "f 1 2 3 4\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n";
    private static final Entity FLOOR = Entity.of("floor")
            .with(Entity.POSITION, new Vector3d(0, -0.5, 0))
            .with(Collider.SIZE, new Vector3d(9, 1, 9));

    @TempDir
    private Path folder;

    private Project project;

    @BeforeEach
    void writeModels() throws IOException {
        Files.createDirectory(folder.resolve("props"));
        Files.writeString(folder.resolve("props/tray.obj"), TRAY);
        Files.writeString(folder.resolve("props/slab.obj"), TRAY + "f 8 7 6 5\n");
        Files.writeString(folder.resolve("props/dish.obj"), TRAY + "v 0 0.3 0\nf 8 7 9\nf 7 6 9\nf 6 5 9\nf 5 8 9\n");
        project = Project.defaults().withRoot(folder);
    }

    private static Entity mesh(String path) {
        return Entity.of("prop").with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, path);
    }

    private static Entity ball(double y) {
        return Entity.of("ball")
                .with(Entity.POSITION, new Vector3d(0, y, 0))
                .with(RigidBody.COMPONENT)
                .with(Collider.SHAPE, ShapeKind.SPHERE)
                .with(Collider.RADIUS, 0.25);
    }

    private List<Problem> problems(Scene scene) {
        return Checkup.of(Blueprint.of(scene, project)).problems();
    }

    private Scene fixed(Scene scene, String label) {
        Fix fix = problems(scene).get(0).fixes().stream()
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElseThrow();
        Scene fixed = scene.apply(fix.changes(scene));
        assertThat(problems(fixed)).isEmpty();
        return fixed;
    }

    private double restingHeight(Scene scene, String engine) {
        try (Simulation simulation = Simulation.start(
                scene, project.withSettings(project.settings().with(PhysicsSettings.BACKEND_3D, engine)))) {
            IntStream.range(0, 90).forEach(step -> simulation.step());
            return simulation.frame().worldPose("ball").position().y();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void aBallLiesOnADynamicTrayAndInAStaticOne(String engine) {
        Scene scene = Scene.of(FLOOR, mesh("props/tray.obj").with(RigidBody.COMPONENT), ball(1.5));
        assertThat(problems(scene)).singleElement().asString().contains("concave");

        assertThat(restingHeight(scene, engine)).isCloseTo(1.25, within(0.02));
        assertThat(restingHeight(fixed(scene, "Use its hull"), engine)).isCloseTo(1.25, within(0.02));
        assertThat(restingHeight(fixed(scene, "Make it static"), engine)).isCloseTo(0.25, within(0.02));
    }

    @Test
    void aDentIsConcaveAndAClosedSlabIsNot() {
        assertThat(problems(Scene.of(mesh("props/dish.obj").with(RigidBody.COMPONENT))))
                .hasSize(1);
        assertThat(problems(Scene.of(mesh("props/slab.obj").with(RigidBody.COMPONENT))))
                .isEmpty();
    }

    @Test
    void aBallInATrayIsFineUntilItCrossesItsBottom() {
        assertThat(problems(Scene.of(mesh("props/tray.obj"), ball(0.25)))).isEmpty();

        Scene sunken = Scene.of(mesh("props/tray.obj"), ball(-0.05));

        assertThat(fixed(sunken, "Move it clear").worldPose("ball").position().y())
                .isEqualTo(0.25);
    }

    @Test
    void aColliderFindsItsModelInAnotherFolder() {
        Scene scene = Scene.of(mesh("models/Tray.obj"), ball(1));
        assertThat(restingHeight(scene, "jolt")).isNegative();

        assertThat(restingHeight(fixed(scene, "Use props/tray.obj"), "jolt")).isCloseTo(0.25, within(0.02));
        assertThat(restingHeight(fixed(scene, "Use a box instead"), "jolt")).isCloseTo(0.75, within(0.02));
    }

    @Test
    void aVisualsMissingModelIsAWarningUntilTheFileIsThere() throws IOException {
        Scene scene = Scene.of(FLOOR.with(Visual.MESH, "carpet.obj"));
        Blueprint blueprint = Blueprint.of(scene, project);
        Checkup checkup = Checkup.of(blueprint);
        assertThat(checkup.problems())
                .singleElement()
                .asString()
                .startsWith("warning: floor: The model \"carpet.obj\" is missing");
        assertThat(checkup.problems().get(0).fixes()).extracting(Fix::label).containsExactly("Stop using it");
        fixed(scene, "Stop using it");

        Files.writeString(folder.resolve("carpet.obj"), TRAY);

        assertThat(checkup.update(blueprint).problems()).isEmpty();
    }

    @Test
    void aBareBodyGetsABoxAroundTheModelThatItShows() {
        Scene scene = Scene.of(
                Entity.of("prop").with(RigidBody.TYPE, BodyType.KINEMATIC).with(Visual.MESH, "props/slab.obj"),
                ball(2));

        assertThat(restingHeight(fixed(scene, "Add a box collider"), "jolt")).isCloseTo(1.25, within(0.02));
    }

    @Test
    void checkPrintsWhatTheEditorShowsAndSimulateDoesNotLookForIt() throws IOException {
        Scene scene = Scene.of(FLOOR, ball(0.1));
        Path file =
                Files.writeString(folder.resolve("sunken.scene.json"), SceneFile.toText(scene, project.components()));

        JsonNode printed = Run.of("check", file, "--json").json().get("problems");

        assertThat(printed.findValuesAsText("message"))
                .containsExactly(problems(scene).get(0).message());
        assertThat(printed.at("/0/others/0").asText()).isEqualTo("floor");
        assertThat(Run.of("simulate", file, "--steps", "1", "--json").json().get("problems"))
                .isEmpty();
    }
}
