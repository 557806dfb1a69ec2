package dev.ballast.editor.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.editor.inspector.InspectorFixture;
import dev.ballast.editor.play.TimedEvent;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import javafx.scene.control.ListView;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EventsPaneTest extends InspectorFixture {
    @BeforeEach
    void dropACrateThroughASensor() {
        load(Scene.of(
                Entity.of("floor").with(Entity.NAME, "Stone_Floor").with(Collider.SIZE, new Vector3d(9, 1, 9)),
                Entity.of("zone").with(Collider.SENSOR, true).with(Entity.POSITION, new Vector3d(0, 1, 0)),
                crate("crate").with(Entity.POSITION, new Vector3d(0, 2.5, 0))));
        click("#tab-events");
        interact(() -> workspace.playback().step(200));
        await(() -> listed().contains("slept"));
    }

    private List<String> listed() {
        ListView<TimedEvent> list = lookup("#events").query();
        return list.getItems().stream().map(timed -> timed.event().type().key()).toList();
    }

    @Test
    void eventsAreFilteredByTypeAndByNameAndAClickSelectsThePair() {
        click("#events-sleep");
        assertThat(read(this::listed)).containsExactly("triggerEntered", "collisionStarted");

        click("#events-search");
        write("stone start");
        assertThat(read(this::listed)).containsExactly("collisionStarted");
        assertThat(textsIn("#events"))
                .anyMatch(text -> text.matches("0\\.5\\d s"))
                .anyMatch(text -> text.endsWith("N·s"));

        clickOn("crate  ·  Stone_Floor");
        assertThat(read(document::selection).ids()).containsExactly("crate", "floor");
    }

    @Test
    void eventsOutlastStopUntilTheyAreCleared() {
        select("zone");
        await(() -> lookup("#live-in-the-sensor").tryQuery().isPresent()
                && lookup("#live-in-the-sensor").queryLabeled().getText().equals("crate"));
        run("stop");
        assertThat(read(this::listed)).hasSize(3);

        click("#clear-console");
        assertThat(read(this::listed)).isEmpty();
    }
}
