package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/tutorial.md with the mouse alone, and takes its pictures. */
class TutorialJourneyTest extends MouseFixture {
    @TempDir
    Path location;

    private String floor;

    @BeforeEach
    void openAnEmptySceneBesideTheSampleModels() throws IOException {
        Path project =
                Files.createDirectories(location.resolve("tutorial/models")).getParent();
        for (String file : List.of("project.toml", "models/rock.obj", "models/arch.obj")) {
            Files.copy(SAMPLES.resolve(file), project.resolve(file));
        }
        SceneFile.write(project.resolve("yard.scene.json"), Scene.empty(), BuiltInComponents.REGISTRY);
        open(project.resolve("yard.scene.json"));
    }

    @Test
    void aRoomADoorABridgeATriggerAndAHeap() throws IOException {
        click(
                "#add",
                "#menu-add-floor",
                "#snap-grid",
                "#menu-snap-grid-0-1-m",
                "#menu-view",
                "#menu-view-top",
                "#frame-selection");
        floor = selected();
        zoom(at(-3, 0, -4), 7);
        buildRoom();
        String door = hangDoor();
        List<String> planks = buildBridge();
        String ball = addAt(at(3, 1.16, 4), "add-ball");
        click("#menu-view", "#menu-view-top", "#frame-all");
        zoom(at(0, 0, 0), -2);
        String trigger = addAt(at(7.2, 0, 4), "add-trigger-zone");
        List<String> rocks = dropRocks();
        assertThat(textOf("#status-problems")).isEqualTo("No problems");

        click("#frame-all");
        clickAt(at(0, 0, 7));
        click("#play");
        awaitPlayedSeconds(4);
        click("#pause", "#tab-events");
        picture("tutorial-play");
        Frame played = read(this::playedFrame);
        assertThat(planks)
                .allSatisfy(plank ->
                        assertThat(played.worldPose(plank).position().y()).isBetween(1.0, 1.55));
        assertThat(rocks)
                .allSatisfy(rock -> assertThat(played.worldPose(rock).position().distance(position(rock)))
                        .isLessThan(0.05));
        click("#stop");

        assertItWorksOnBothEngines(door, ball, trigger);
        assertHistoryIsWhole();
    }

    private void buildRoom() throws IOException {
        addAt(at(-3, 0, -6), "add-wall");
        addAt(at(-5, 0, -4), "add-wall");
        click("#tool-rotate");
        turn(90);
        click("#menu-edit", "#menu-duplicate", "#tool-move");
        slide(Axis.X, 4);
        addAt(at(-3, 0, -2), "add-wall");
        click("#tool-shape");
        dragHandleTo("face-x", at(-2.3, 0, -2));
        picture("tutorial-room");
    }

    private String hangDoor() throws IOException {
        String door = addAt(at(-1.7, 0, -2), "add-crate");
        click("#frame-selection");
        dragHandleTo("face-minus-z", at(-1.7, 0, -2));
        dragHandleTo("face-z", at(-1.7, 0, -1.9));
        click("#menu-view", "#menu-view-perspective");
        zoom(at(-1.7, 0, -2), -8);
        dragHandleTo("face-y", at(-1.7, 2.2, -1.95));
        dragHandleTo("face-minus-y", at(-1.7, 0.1, -1.95));
        click("#tool-joint");
        clickAt(at(-2.17, 1.15, -1.9), at(-3, 2, -1.85));
        dragHandleTo("limit-angular-x-max", at(-2.2, 1.15, -2.6));
        dragHandleTo("limit-angular-x-min", at(-2.2, 1.15, -1.3));
        picture("tutorial-door");
        return door;
    }

    private List<String> buildBridge() throws IOException {
        click("#tool-move", "#menu-view", "#menu-view-top", "#row-" + floor, "#frame-selection");
        zoom(at(0, 0, 4), 2);
        addAt(at(-5, 0, 4), "add-ramp");
        addAt(at(4.1, 0, 4), "add-ramp");
        click("#tool-rotate");
        turn(180);
        List<String> planks = new ArrayList<>(List.of(addAt(at(-2.7, 0, 4), "add-plank")));
        click("#tool-move", "#menu-view", "#menu-view-front");
        slide(Axis.Y, 1.46);
        click("#menu-edit", "#menu-duplicate");
        slide(Axis.X, 0.5);
        planks.add(selected());
        while (planks.size() < 10) {
            click("#menu-edit", "#menu-repeat-duplicate");
            planks.add(selected());
        }
        click("#menu-view", "#menu-view-top");
        dragBetween(at(7, 0, 6), at(-7.5, 0, 2));
        click("#menu-tools", "#menu-join-chain");
        assertThat(read(document::selection).ids()).hasSize(11);
        click("#menu-view", "#menu-view-perspective", "#frame-selection");
        zoom(at(0, 1.5, 4), -2);
        picture("tutorial-bridge");
        return planks;
    }

    private List<String> dropRocks() throws IOException {
        doubleClickOn("rock");
        click("#dialog-yes");
        awaitJobs();
        for (String fit : List.of("sphere", "hull")) {
            click("#fit", "#menu-fit-" + fit);
            awaitJobs();
        }
        dragBetween(position(selected()), at(3, 0, -2));
        List<String> rocks = new ArrayList<>(List.of(selected()));
        while (rocks.size() < 9) {
            click("#menu-edit", "#menu-duplicate");
            rocks.add(selected());
        }
        dragBetween(at(1.5, 0, -0.5), at(4.5, 0, -3.5));
        assertThat(read(document::selection).ids()).hasSameElementsAs(rocks);
        click("#menu-view", "#menu-view-perspective", "#drop");
        awaitJobs();
        click("#frame-selection");
        picture("tutorial-heap");
        return rocks;
    }

    private void assertItWorksOnBothEngines(String door, String ball, String trigger) {
        for (String engine : List.of("jolt", "bullet")) {
            try (Simulation simulation = Simulation.start(read(document::authored), read(document::project))) {
                List<Event> events = new ArrayList<>();
                simulation.submit(Input.backend(engine));
                simulation.onEvent(events::add);
                simulation.addBehaviour(running -> running.push(Command.torque(door, at(0, 100, 0))));
                IntStream.range(0, 300).forEach(step -> simulation.step());

                assertThat(Math.toDegrees(
                                simulation.frame().worldPose(door).rotation().angle()))
                        .isCloseTo(90, within(2.0));
                assertThat(events)
                        .anyMatch(event -> event.type() == Event.Type.TRIGGER_ENTERED
                                && Set.of(event.a(), event.b().orElse("")).equals(Set.of(ball, trigger)));
            }
        }
    }
}
