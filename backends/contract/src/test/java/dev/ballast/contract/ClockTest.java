package dev.ballast.contract;

import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.InputLog;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockTest {
    private static Simulation start(double tickRate, double timeScale) {
        PhysicsSettings settings = PhysicsSettings.DEFAULTS
                .with(PhysicsSettings.TICK_RATE, tickRate)
                .with(PhysicsSettings.TIME_SCALE, timeScale);
        return Simulation.start(
                Scene.of(floor(), box("box", 0, 0.51)), Project.defaults().withSettings(settings));
    }

    @ParameterizedTest
    @CsvSource({
        "60, 1, 60, 60",
        "60, 1, 144, 60",
        "60, 1, 30, 60",
        "60, 0.25, 60, 15",
        "60, 3, 60, 180",
        "60, 0, 60, 0",
        "240, 1, 30, 240",
        "60, 1, 10, 20"
    })
    void aSecondOfFramesRunsThisManyStepsOfOneLength(double tickRate, double timeScale, int frames, int steps) {
        try (Simulation simulation = start(tickRate, timeScale)) {
            assertThat(IntStream.range(0, frames)
                            .map(frame -> simulation.advance(1.0 / frames))
                            .sum())
                    .isEqualTo(steps);
            assertThat(simulation.frame().time()).isCloseTo(steps / tickRate, within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({"60, 1, 2", "120, 1, 4", "60, 4, 8", "10, 1, 1"})
    void aLongStallRunsAFewStepsAndDropsTheBacklog(double tickRate, double timeScale, int steps) {
        try (Simulation simulation = start(tickRate, timeScale)) {
            assertThat(simulation.advance(5)).isEqualTo(steps);
            assertThat(simulation.advance(0)).isZero();
        }
    }

    @Test
    void aPauseStopsTheVeryNextStep() {
        try (Simulation simulation = start(60, 4)) {
            simulation.onEvent(event -> simulation.setPaused(true));
            assertThat(simulation.advance(0.1)).isBetween(1, 3);
            assertThat(simulation.advance(0.1)).isZero();
            assertThat(simulation.isPaused()).isTrue();
        }
    }

    @Test
    void framesShareWhatDidNotMoveAndNeverChange() {
        try (Simulation simulation = Simulation.start(Scene.of(floor(), box("box", 0, 9)), Project.defaults())) {
            Frame before = simulation.frame();
            simulation.step();
            List<String> changed = new ArrayList<>();
            simulation.frame().forEachChangedSince(before, (id, state) -> changed.add(id));
            assertThat(changed).containsExactly("box");
            assertThat(before.worldPose("box")).isEqualTo(Pose.at(0, 9, 0));
        }
    }

    @Test
    void loggedForcesAndABehavioursStateComeBackWithAReplayAndARestore() {
        try (Simulation simulation = start(60, 1);
                Simulation again = start(60, 1)) {
            InputLog log = simulation.recordInputs();
            Counter counter = new Counter();
            simulation.addBehaviour(counter);
            Snapshot atStart = simulation.save();
            for (int frame = 0; frame < 30; frame++) {
                simulation.push(Command.force("box", v(frame, 20, 0)));
                simulation.advance(1.0 / 40);
            }
            again.replay(log);
            IntStream.range(0, counter.steps).forEach(step -> again.step());
            assertThat(again.hash()).isEqualTo(simulation.hash());
            simulation.restore(atStart);
            assertThat(counter.steps).isZero();
        }
    }

    @Test
    void aBehaviourGetsItsOwnStateBackThoughAnEarlierOneHasGone() {
        try (Simulation simulation = start(60, 1)) {
            Counter earlier = new Counter();
            Counter later = new Counter();
            simulation.addBehaviour(earlier);
            simulation.step();
            simulation.addBehaviour(later);
            Snapshot snapshot = simulation.save();
            simulation.removeBehaviour(earlier);
            simulation.step();
            simulation.restore(snapshot);
            assertThat(later.steps).isZero();
        }
    }

    private static final class Counter implements Behaviour {
        int steps;

        @Override
        public void beforeSolve(Simulation simulation) {
            steps++;
        }

        @Override
        public Optional<Object> saveState() {
            return Optional.of(steps);
        }

        @Override
        public void restoreState(Object state) {
            steps = (Integer) state;
        }
    }
}
