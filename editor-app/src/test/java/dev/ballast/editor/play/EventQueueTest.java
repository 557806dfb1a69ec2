package dev.ballast.editor.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventQueueTest {
    @Test
    void everyEventIsKeptForgottenOrCountedAsDropped() {
        // Each of these enters every other in the first step, which is more than the queue holds.
        Scene sensors = Scene.of(IntStream.range(0, 110)
                .mapToObj(i -> Entity.of("s" + i).with(Collider.SENSOR, true).with(RigidBody.TYPE, BodyType.KINEMATIC))
                .toArray(Entity[]::new));
        EventHistory history = new EventHistory();
        List<Event> all = new ArrayList<>();

        for (int run = 0; run < 5; run++) {
            try (Simulation simulation = Simulation.start(sensors, Project.defaults())) {
                EventQueue queue = new EventQueue();
                simulation.onEvent(
                        event -> queue.offer(List.of(event), simulation.frame().time()));
                simulation.onEvent(all::add);
                simulation.step();
                history.takeFrom(queue);
            }
        }

        assertThat(history.events()).hasSize(EventHistory.KEPT);
        assertThat(history.events().get(0).time()).isCloseTo(1 / 60.0, within(1e-9));
        assertThat(history.forgotten()).isEqualTo(5L * EventQueue.CAPACITY - EventHistory.KEPT);
        assertThat(history.droppedProperty().get()).isPositive().isEqualTo(all.size() - 5L * EventQueue.CAPACITY);
    }
}
