package dev.ballast.contract;

import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.World;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.SimulationException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which engine runs a world, and what happens when one is missing or fails. */
class ChoosingTest {
    private static final Scene FALLING = Scene.of(box("box", 0, 0));
    private static final Backends INSTALLED = Backends.installed();

    private static Simulation start(Backends backends, String wanted) {
        return Simulation.start(
                FALLING,
                Project.defaults()
                        .withBackends(backends)
                        .withSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.BACKEND_3D, wanted)));
    }

    private static String running(Simulation simulation) {
        return simulation
                .frame()
                .backend(Dimension.THREE_D)
                .map(BackendManifest::id)
                .orElse("none");
    }

    @Test
    void theDefaultsAreJoltAndBox2d() {
        assertThat(INSTALLED.all())
                .extracting(backend -> backend.manifest().id())
                .containsExactly("jolt", "bullet", "box2d", "dyn4j");
        assertThat(INSTALLED.failures()).isEmpty();
    }

    @Test
    void aNameThatIsNotInstalledGivesAWarningAndTheDefault() {
        try (Simulation simulation = start(INSTALLED, "org.example.gone")) {
            assertThat(running(simulation)).isEqualTo("jolt");
            assertThat(simulation.problems())
                    .singleElement()
                    .matches(problem -> !problem.isError() && problem.message().contains("org.example.gone"));
        }
    }

    @Test
    void anEngineThatCannotLoadGivesWayToTheNext() {
        try (Simulation simulation = start(INSTALLED.replacing(FaultyBackend.unloadable("jolt")), "")) {
            assertThat(running(simulation)).isEqualTo("bullet");
            assertThat(simulation.problems())
                    .containsExactly(Problem.warning("Faulty cannot start: no library for this machine."));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"createWorld", "addBody"})
    void ifTheNewEngineCannotStartTheOldOneGoesOn(String failing) {
        Backend broken = new FaultyBackend("org.example.broken", failing, arguments -> {
            throw new IllegalStateException("out of order");
        });
        try (Simulation simulation = start(INSTALLED.with(broken), "bullet")) {
            simulation.submit(Input.backend("org.example.broken"));
            simulation.step();
            assertThat(running(simulation)).isEqualTo("bullet");
            assertThat(simulation
                            .frame()
                            .body("box")
                            .orElseThrow()
                            .linearVelocity()
                            .y())
                    .isCloseTo(-9.81 / 60, within(1e-5));
            assertThat(simulation.problems())
                    .containsExactly(Problem.warning("Faulty cannot start: out of order. Bullet goes on."));
        }
    }

    @Test
    void withNoBackendNothingMovesButQueriesStillAnswer() {
        try (Simulation simulation = start(Backends.of(), "")) {
            simulation.step();
            assertThat(running(simulation)).isEqualTo("none");
            assertThat(simulation.problems())
                    .anyMatch(
                            problem -> problem.isError() && problem.message().startsWith("No 3D engine is installed"));
            assertThat(simulation
                            .queries(Dimension.THREE_D)
                            .castRay(Ray.of(v(0, 3, 0), v(0, -1, 0), 9), QueryFilter.SOLIDS)
                            .orElseThrow()
                            .distance())
                    .isCloseTo(2.5, within(1e-9));
        }
    }

    @Test
    void aMinimalBackendsRaysComeFromTheRuntimesOwnShapes() {
        RecordingBackend minimal = RecordingBackend.of("org.example.minimal", Dimension.THREE_D);
        try (Simulation simulation = start(Backends.of(minimal), "")) {
            IntStream.range(0, 60).forEach(step -> simulation.step());
            Hit hit = simulation
                    .queries(Dimension.THREE_D)
                    .castRay(Ray.of(v(0, 0, 0), v(0, -1, 0), 9), QueryFilter.SOLIDS)
                    .orElseThrow();
            assertThat(hit.distance()).isCloseTo(9.81 * 61 / 120 - 0.5, within(1e-6));
            assertThat(minimal.methods()).containsOnly("createWorld", "setGravity", "addBody", "step", "readMotion");
            assertThat(simulation.problems())
                    .anyMatch(problem -> problem.entity().isPresent()
                            && problem.message().startsWith("Box colliders are beyond Recorder"));
        }
    }

    @Test
    void anUnusedBackendIsNeverStartedAndASwitchClosesTheOldWorld() {
        RecordingBackend first = RecordingBackend.of("org.example.first", Dimension.THREE_D);
        RecordingBackend second = RecordingBackend.of("org.example.second", Dimension.THREE_D);
        RecordingBackend flat = RecordingBackend.of("org.example.flat", Dimension.TWO_D);
        try (Simulation simulation = start(Backends.of(first, second, flat), "")) {
            simulation.step();
            assertThat(second.calls()).isEmpty();
            first.forget();
            simulation.submit(Input.backend("org.example.second"));
            simulation.step();
        }
        assertThat(first.methods()).containsExactly("close");
        assertThat(second.methods())
                .containsExactly("createWorld", "setGravity", "addBody", "step", "readMotion", "close");
        assertThat(flat.calls()).isEmpty();
    }

    @Test
    void anEngineThatThrowsEndsTheSimulationWithItsReason() {
        Backend crashing = new FaultyBackend("org.example.crashing", "step", arguments -> {
            throw new IllegalStateException("out of memory");
        });
        try (Simulation simulation = start(Backends.of(crashing), "")) {
            assertThatThrownBy(simulation::step)
                    .isInstanceOf(SimulationException.class)
                    .hasMessage("The physics engine failed in step 1: out of memory");
        }
    }

    @Test
    void aBodyThatGoesNonFiniteIsPutBackDisabledAndReportedUntilItIsEdited() {
        Backend exploding = new FaultyBackend(
                "org.example.exploding",
                "readMotion",
                arguments -> ((World.MotionSink) arguments[0])
                        .moved(0, v(Double.NaN, 0, 0), new Quaterniond(), v(1, 0, 0), v(0, 0, 0), false));
        try (Simulation simulation = start(Backends.of(exploding), "")) {
            simulation.step();
            assertThat(simulation.frame().body("box")).contains(BodyState.at(Pose.IDENTITY));
            assertThat(simulation.frame().awakeBodies()).isZero();
            assertThat(simulation.problems())
                    .singleElement()
                    .matches(problem -> problem.isError() && problem.entity().equals(Optional.of("box")));
            simulation.submit(Input.edit(List.of(new SceneChange.SetKey("box", "rigidBody", "mass", 2))));
            assertThat(simulation.problems()).isEmpty();
        }
    }
}
