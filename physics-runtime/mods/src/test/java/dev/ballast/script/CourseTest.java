package dev.ballast.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.BodyState;
import dev.ballast.character.CharacterController;
import dev.ballast.character.CharacterState;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Problem;
import dev.ballast.script.internal.ScriptSources;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.LiveValues;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the two samples through, as a player does who keeps going, waits at a drop, and jumps at whatever is in the way. */
class CourseTest {
    private static final Path PROJECT = Path.of(System.getProperty("ballast.root"), "scenes", "obstacle-course");
    private static final Scripts SCRIPTS = Scripts.compile(Project.defaults().withRoot(PROJECT));

    private final Set<CharacterState.Mode> modes = EnumSet.noneOf(CharacterState.Mode.class);
    private final Set<String> supports = new HashSet<>();

    @ParameterizedTest
    @CsvSource({"course, jolt", "course, bullet", "platformer-2d, box2d", "platformer-2d, dyn4j"})
    void itIsPlayedThroughWithoutAFall(String scene, String engine) throws IOException {
        try (Simulation simulation = start(scene, SCRIPTS::addTo)) {
            simulation.submit(Input.backend(engine));
            play(simulation);

            assertThat(racerOf(simulation)).containsEntry("Finished", "Yes").containsEntry("Falls", "0");
            assertThat(modes)
                    .contains(
                            CharacterState.Mode.VAULTING,
                            CharacterState.Mode.HANGING,
                            CharacterState.Mode.MANTLING,
                            CharacterState.Mode.CLIMBING);
            assertThat(supports).contains("stair-4", "platform", "ledge", "ladder");
            assertThat(simulation.problems()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"course", "platformer-2d"})
    void withoutItsScriptsTheDoorStaysShut(String scene) throws IOException {
        try (Simulation simulation = start(
                scene,
                components -> ScriptSources.of(Project.defaults().withRoot(PROJECT))
                        .withheldFrom(components, Problem.warning("Withheld.")))) {
            play(simulation);

            assertThat(simulation.frame().worldPose("player").position().x()).isBetween(33.5, 34.4);
        }
    }

    @Test
    void aFallLeadsBackToTheCheckpoint() throws IOException {
        try (Simulation simulation = start("course", SCRIPTS::addTo)) {
            simulation.push(Command.teleport("player", Pose.at(8.8, 2.6, 3)));
            simulation.submit(Input.controls(Controls.LOCAL, Controls.NONE.withMove(1, 0)));
            IntStream.range(0, 60).forEach(step -> simulation.step());
            simulation.submit(Input.controls(Controls.LOCAL, Controls.NONE));
            IntStream.range(0, 120).forEach(step -> simulation.step());

            assertThat(racerOf(simulation)).containsEntry("Falls", "1");
            assertThat(simulation.frame().worldPose("player").position().distance(8.8, 2.5, 0))
                    .isLessThan(0.01);
        }
    }

    @Test
    void theManualShowsTheDoorsScriptAsItIs() throws IOException {
        assertThat(PROJECT.resolve("../../docs/scripts.md"))
                .content()
                .contains(Files.readString(PROJECT.resolve("scripts/DoorSwitch.java")));
    }

    private static Simulation start(String scene, UnaryOperator<ComponentRegistry> scripts) throws IOException {
        Project bare = ProjectFile.projectOf(PROJECT);
        Project project = bare.withComponents(scripts.apply(bare.components()));
        return Simulation.start(
                SceneFile.read(PROJECT.resolve(scene + SceneFile.ENDING), project.components()), project);
    }

    private void play(Simulation simulation) {
        Dimension world = simulation.blueprint().dimensionOf("player");
        while (simulation.stepCount() < 30 * 60) {
            BodyState body = simulation.body("player").orElseThrow();
            CharacterState state =
                    CharacterController.stateIn(simulation.frame(), "player").orElseThrow();
            modes.add(state.mode());
            state.support().ifPresent(supports::add);
            Ray ahead = Ray.of(body.position().add(0.8, 0, 0, new Vector3d()), new Vector3d(0, -1, 0), 2);
            boolean waits = state.isGrounded()
                    && simulation
                            .queries(world)
                            .castRay(ahead, QueryFilter.SOLIDS.hittingInside())
                            .isEmpty();
            boolean stuck = !waits && body.linearVelocity().length() < 0.01 && simulation.stepCount() % 10 == 9;
            Controls controls = Controls.NONE.withMove(waits ? 0 : 1, world == Dimension.TWO_D ? 1 : 0);
            simulation.submit(Input.controls(Controls.LOCAL, stuck ? controls.holding(Controls.JUMP) : controls));
            simulation.step();
        }
    }

    private static Map<String, String> racerOf(Simulation simulation) {
        ComponentType racer = simulation
                .blueprint()
                .project()
                .components()
                .find("script:Racer")
                .orElseThrow();
        return ((LiveValues) simulation.frame().stateOf("player", racer).orElseThrow()).liveValues();
    }
}
