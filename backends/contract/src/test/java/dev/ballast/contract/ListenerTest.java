package dev.ballast.contract;

import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What listeners and behaviours may do to the simulation that calls them. */
class ListenerTest {
    private final Scene scene = Scene.of(floor(), box("a", 0, 0.6), box("b", 3, 0.6));
    private final Simulation simulation = Simulation.start(scene, Project.defaults());
    private final List<String> heard = new ArrayList<>();

    @AfterEach
    void close() {
        simulation.close();
    }

    private void runUntilHeard() {
        for (int frame = 0; frame < 60 && heard.isEmpty(); frame++) {
            simulation.advance(1.0 / 30);
        }
    }

    @Test
    void aListenerThatThrowsCostsNobodyAnEvent() {
        simulation.onEvent(event -> {
            throw new IllegalStateException("no sound for " + event.a());
        });
        simulation.onEvent(event -> heard.add(event.a()));
        assertThatThrownBy(this::runUntilHeard)
                .hasMessage("no sound for a")
                .hasSuppressedException(new IllegalStateException("no sound for b"));
        assertThat(heard).containsExactly("a", "b");
    }

    @Test
    void aRestoreInAListenerEndsTheStepAndTheAdvance() {
        Snapshot start = simulation.save();
        simulation.onEvent(event -> {
            heard.add(event.a());
            simulation.restore(start);
        });
        runUntilHeard();
        assertThat(heard).containsExactly("a");
        assertThat(simulation.stepCount()).isZero();
    }

    @Test
    void aListenerMayCloseTheSimulation() {
        simulation.onEvent(event -> {
            heard.add(event.a());
            simulation.close();
        });
        runUntilHeard();
        assertThat(heard).containsExactly("a");
    }

    @Test
    void aListenerAndABehaviourCanBeRemoved() {
        Consumer<Event> listener = event -> heard.add(event.a());
        Behaviour behaviour = running -> heard.add("step");
        simulation.onEvent(listener);
        simulation.addBehaviour(behaviour);
        simulation.step();
        assertThat(simulation.removeListener(listener)).isTrue();
        assertThat(simulation.removeBehaviour(behaviour)).isTrue();
        IntStream.range(0, 30).forEach(step -> simulation.step());
        assertThat(heard).containsExactly("step");
    }

    @Test
    void aFrameNamesTheBodiesThatWentEvenIfOthersTookTheirPlace() {
        Frame before = simulation.frame();
        simulation.submit(Input.edit(scene.changesTo(scene.remove("a").add(box("c", 9, 9), null))));
        simulation.step();
        simulation.frame().forEachRemovedSince(before, heard::add);
        assertThat(heard).containsExactly("a");
    }
}
