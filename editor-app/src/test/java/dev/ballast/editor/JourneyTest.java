package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyState;
import dev.ballast.editor.play.Playback;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Data;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor's main job from end to end, with the mouse and the keyboard. */
class JourneyTest extends EditorFixture {
    @TempDir
    Path location;

    @Test
    void buildALevelPlayItSwitchEnginesAndSaveIt() throws IOException {
        picker.willChoose(location);
        click("#menu-file", "#menu-new-project", "#project-browse", "#dialog-yes");
        Path project = location.resolve("New Project");
        await(() -> document.file().isPresent());
        Path file = project.resolve("main.scene.json");

        picker.willChoose(SAMPLES.resolve("models/room.obj"));
        click("#add", "#menu-add-model");
        assertThat(textOf("#model-size")).matches("12.* m wide, .* high, 12.* m deep");
        click("#dialog-yes");
        await(() -> document.scene().size() == 1);

        List<String> crates = List.of(place("crate", -1, 6, 0), place("crate", 1, 8, 0));
        String door = place("hinged-door", 0, 0, 2);
        push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> !document.isModified());
        byte[] savedBeforePlay = Files.readAllBytes(file);
        Scene authored = read(document::scene);

        switchEnginesWhileFalling(crates);

        click("#row-" + door);
        push(KeyCode.DELETE);
        await(() -> !frame().blueprint().scene().contains(door));
        Files.delete(file);
        click("#save");
        await(() -> Files.exists(file));
        assertThat(file).hasBinaryContent(savedBeforePlay);

        click("#stop", "#dialog-no");
        assertThat(read(document::scene)).isSameAs(authored);
        click("#undo");
        assertThat(read(() -> document.scene().worldPose(door))).isNotEqualTo(authored.worldPose(door));
        assertThat(read(stage::getTitle)).startsWith("*main.scene.json");
        click("#redo", "#save", "#new");
        await(() -> document.scene().size() == 0);

        click("#menu-file", "#menu-open-recent", "#menu-recent-0");
        await(() -> document.file().isPresent());
        settle();
        assertThat(read(() ->
                        SceneFile.toText(document.scene(), document.project().components())))
                .isEqualTo(new String(savedBeforePlay, StandardCharsets.UTF_8));
        assertThat(textOf("#status-engine-3d")).contains("Bullet");
        assertThat(textOf("#status-problems")).isEqualTo("No problems");
        assertThat(project.resolve("project.toml")).content().contains("backend_3d = \"bullet\"");
        assertRunsWithoutTheEditor(file, crates);
    }

    private void switchEnginesWhileFalling(List<String> crates) {
        // Gravity would have the crates down before a robot on a busy machine reaches the menu.
        interact(() -> workspace.playback().speedProperty().set(0.02));
        click("#play");
        await(() -> workspace.playback().status() == Playback.Status.RUNNING && frame().step() > 0);
        assertThat(textOf("#status-engine-3d")).contains("Jolt");

        click("#engine-3d", "#menu-engine-bullet");
        await(() -> frame().backend(Dimension.THREE_D).orElseThrow().id().equals("bullet"));
        Frame switched = read(this::frame);
        for (String crate : crates) {
            BodyState state = switched.body(crate).orElseThrow();
            assertThat(state.position().y()).isGreaterThan(1);
            assertThat(state.linearVelocity().y()).isCloseTo(-9.81 * switched.time(), within(0.05));
        }
        assertThat(textOf("#status-engine-3d")).contains("Bullet");
        assertThat(read(() -> List.copyOf(workspace.log().messages())))
                .anyMatch(message -> message.text().contains("Bullet"));

        click("#speed", "#menu-speed-400");
        await(() -> crates.stream()
                .allMatch(crate -> frame().body(crate).orElseThrow().isSleeping()));
        assertRestOnTheFloor(read(this::frame), crates);
    }

    private String place(String object, double x, double y, double z) {
        click("#add", "#menu-add-" + object);
        String id = read(() -> document.selection().primary().orElseThrow());
        new TreeMap<>(Map.of("x", x, "y", y, "z", z)).forEach((axis, value) -> {
            click("#field-entity-position-" + axis);
            push(KeyCode.SHORTCUT, KeyCode.A).write(Data.format(value)).push(KeyCode.ENTER);
        });
        assertThat(read(() -> document.scene().worldPose(id).position())).isEqualTo(new Vector3d(x, y, z));
        return id;
    }

    private Frame frame() {
        return workspace.playback().frameProperty().get().orElseThrow();
    }

    private static void assertRunsWithoutTheEditor(Path file, List<String> crates) throws IOException {
        Project saved = ProjectFile.projectOf(file);
        for (String engine : List.of("jolt", "bullet")) {
            Project project = saved.withSettings(saved.settings().with(PhysicsSettings.BACKEND_3D, engine));
            try (Simulation simulation = Simulation.start(SceneFile.read(file, project.components()), project)) {
                IntStream.range(0, 300).forEach(step -> simulation.step());
                assertRestOnTheFloor(simulation.frame(), crates);
            }
        }
    }

    private static void assertRestOnTheFloor(Frame frame, List<String> crates) {
        crates.forEach(
                crate -> assertThat(frame.worldPose(crate).position().y()).isCloseTo(0.5, within(0.05)));
    }
}
