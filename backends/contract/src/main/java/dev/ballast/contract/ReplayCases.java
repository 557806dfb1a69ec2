package dev.ballast.contract;

import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.kinematic;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.InputLog;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recording and replaying inputs, across listeners and restores. */
abstract class ReplayCases extends Cases {
    ReplayCases(Backend backend) {
        super(backend);
    }

    private Simulation startPile() {
        SwitchCases.addChaoticPile(bench);
        return bench.add(kinematic(box("lift", 20, 5), v(0, 0, 0))).simulation();
    }

    /** Pushes what a game would in each of some frames. */
    private static void play(Simulation simulation, int frames, double framesPerSecond) {
        for (int frame = 0; frame < frames; frame++) {
            simulation.push(Command.force("b0", v(frame % 7, 5, 0)));
            simulation.push(Command.impulse("b1", v(0.01 * frame, 0, 0)));
            simulation.push(Command.moveTo("lift", Pose.at(20 + 0.01 * frame, 5, 0)));
            simulation.advance(1 / framesPerSecond);
        }
    }

    private static void stepTo(long step, Simulation simulation) {
        while (simulation.stepCount() < step) {
            simulation.step();
        }
    }

    private void assertRepeats(Simulation original, Consumer<Simulation> game) {
        try (Simulation again = Simulation.start(bench.scene(), bench.project())) {
            game.accept(again);
            again.replay(original.recordInputs());
            stepTo(original.stepCount(), again);
            assertThat(again.hash()).isEqualTo(original.hash());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 144})
    void whatAListenerDoesHappensOnceInAReplay(int framesPerSecond) {
        Consumer<Simulation> game =
                simulation -> simulation.onEvent(event -> event.contact().ifPresent(contact -> {
                    simulation.push(Command.impulse(event.a(), v(0, 1, 0)));
                    simulation.push(Command.force(event.a(), v(9, 0, 0)));
                }));
        Simulation original = startPile();
        original.recordInputs();
        game.accept(original);
        play(original, 2 * framesPerSecond, framesPerSecond);
        assertRepeats(original, game);
    }

    @Test
    void aRecordingHoldsTheWayToWhereTheRunIsAfterGoingBackAndForward() {
        Simulation original = startPile();
        original.recordInputs();
        play(original, 101, 144);
        Snapshot early = original.save();
        play(original, 30, 50);
        Snapshot late = original.save();

        original.restore(early);
        play(original, 20, 30);
        assertRepeats(original, again -> {});

        original.restore(late);
        play(original, 20, 30);
        assertRepeats(original, again -> {});
    }

    @Test
    void goingBackToTheStartOfAReplayRepeatsItsFirstInputs() {
        Simulation original = startPile();
        original.recordInputs();
        play(original, 30, 60);
        for (boolean savedFirst : List.of(true, false)) {
            assertRepeats(original, again -> {
                Snapshot beforeInputs = again.save();
                again.replay(original.recordInputs());
                Snapshot start = savedFirst ? beforeInputs : again.save();
                stepTo(5, again);
                again.restore(start);
            });
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 101, 102})
    void aRewoundRunRepeatsItselfFromItsOwnRecording(int framesBeforeSaving) {
        Simulation simulation = startPile();
        InputLog log = simulation.recordInputs();
        play(simulation, framesBeforeSaving, 144);
        simulation.push(Command.impulse("b2", v(1, 0, 0)));
        simulation.push(Command.force("b2", v(50, 0, 0)));
        Snapshot snapshot = simulation.save();
        Assumptions.assumeTrue(
                snapshot.isExact() || framesBeforeSaving == 0,
                "The backend has no exact snapshots, and its snapshots say so.");
        play(simulation, 100, 144);
        long end = simulation.stepCount();
        long hash = simulation.hash();

        InputLog future = log.copy();
        simulation.restore(snapshot);
        simulation.replay(future);
        stepTo(end, simulation);
        assertThat(simulation.hash()).isEqualTo(hash);
        assertRepeats(simulation, again -> {});
    }
}
