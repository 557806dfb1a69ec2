package dev.ballast.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.RigidBody;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.files.SystemClipboard;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.plugin.UserFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafetyTest extends EditorFixture {
    @TempDir
    private Path folder;

    @Test
    void theWorkOfAKilledEditorIsOfferedBack() throws Exception {
        // Opening a file to import makes an unsaved scene with no need of a mouse.
        Path model = Files.writeString(folder.resolve("level.gltf"), """
{"asset": {"version": "2.0"}, "nodes": [{"name": "Crate", "extensions": {"KHR_physics_rigid_bodies": {"motion": {"mass": 7}}}}]}""");
        Path unsaved = folder.resolve("user/state/unsaved");
        Process editor = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dballast.config=" + folder.resolve("user"),
                        "dev.ballast.cli.Main",
                        model.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output.txt").toFile())
                .start();
        try {
            await(() -> holdsWork(unsaved) || !editor.isAlive());
            assertThat(editor.isAlive())
                    .as(Files.readString(folder.resolve("output.txt")))
                    .isTrue();
            interact(() -> window.keepSafeIn(unsaved));
            run("restore");
            settle();
            assertThat(read(() -> lookup("#dialog").tryQuery()))
                    .as("a live editor's work is not on offer")
                    .isEmpty();
        } finally {
            editor.destroyForcibly().waitFor();
        }

        interact(window::offerUnsavedWork);
        assertThat(textOf(".dialog-heading")).isEqualTo("Restore your work on an untitled scene?");
        click("#dialog-yes");
        await(document::isModified);
        assertThat(read(() -> document.scene().entities()))
                .filteredOn(entity -> entity.displayName().equals("Crate"))
                .singleElement()
                .extracting(crate -> crate.get(RigidBody.MASS))
                .isEqualTo(7.0);
        assertThat(folder.resolve("user/state/logs/ballast-0-0.log")).exists();
    }

    @Test
    void faultsShareOneDialogAndTheEditorGoesOn() {
        Thread.UncaughtExceptionHandler reporter = window.faultReporter(Optional.of(folder));
        for (int frame = 0; frame < 50; frame++) {
            reporter.uncaughtException(Thread.currentThread(), new IllegalStateException("in every frame"));
        }
        reporter.uncaughtException(Thread.currentThread(), new ArithmeticException("another"));
        TextArea details = shown("#fault-details");
        await(() -> details.getText().contains("another"));
        click("#fault-copy");
        assertThat(read(() -> new SystemClipboard().text()))
                .containsOnlyOnce("in every frame")
                .contains("Ballast ", "SafetyTest");
        assertThat(read(() -> lookup("#dialog").queryAll())).hasSize(1);
        click("#dialog-close", "#menu-add", "#menu-add-crate");
        await(() -> document.scene().size() == 1);
    }

    @Test
    void theWelcomePageOpensACopyOfASampleAndStartsAProject() throws IOException {
        assertThat(WelcomePage.SAMPLES)
                .map(sample -> sample.path() + SceneFile.ENDING)
                .allMatch(path -> Files.exists(SAMPLES.resolve(path)))
                .contains(SAMPLES.toFile().list((in, name) -> name.endsWith(SceneFile.ENDING)));
        System.setProperty("ballast.samples", SAMPLES.toString());
        try {
            run("welcome");
            click("#sample-joints-2d");
            await(() -> document.file().isPresent());
        } finally {
            System.clearProperty("ballast.samples");
        }
        assertThat(read(document::file)).contains(UserFolder.samples().resolve("joints-2d.scene.json"));
        assertThat(read(() -> lookup("#welcome").tryQuery())).isEmpty();

        run("welcome");
        assertThat(read(() -> lookup("#welcome-recent-0").queryButton().getAccessibleText()))
                .isEqualTo("joints-2d");
        picker.willChoose(folder);
        click("#welcome-2d", "#project-browse", "#dialog-yes");
        await(() -> document.file().orElseThrow().startsWith(folder));
        settle();
        assertThat(read(() -> workspace.blueprint().getValue().bodies()))
                .hasSize(2)
                .allMatch(body -> body.dimension() == Dimension.TWO_D);
        assertThat(read(() -> workspace.problems().getValue())).isEmpty();
    }

    private static boolean holdsWork(Path unsaved) {
        return Stream.ofNullable(unsaved.toFile().listFiles())
                .flatMap(Stream::of)
                .anyMatch(run -> new File(run, "index.properties").exists());
    }
}
