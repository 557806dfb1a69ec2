package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.play.Playback;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A copy of a live run's folder stands for one that a crash has left, as nobody holds its lock. */
class RecoveryTest extends FilesFixture {
    private final HeadlessEditor next = new HeadlessEditor();
    private final SceneFiles nextFiles = new SceneFiles(next.workspace(), picker, prompts);
    private Autosave autosave;
    private Autosave nextAutosave;

    @BeforeEach
    void start() {
        autosave = Autosave.start(editor.workspace(), files, folder.resolve("first"));
        nextAutosave = Autosave.start(next.workspace(), nextFiles, folder.resolve("second"));
    }

    @AfterEach
    void end() {
        AtomicInteger ended = new AtomicInteger();
        autosave.end(ended::incrementAndGet);
        editor.await(() -> ended.get() == 1);
        nextAutosave.end(ended::incrementAndGet);
        next.await(() -> ended.get() == 2);
        assertThat(folder.resolve("first").toFile().list()).isNullOrEmpty();
    }

    private List<Path> runsIn(String parent) {
        return Stream.ofNullable(folder.resolve(parent).toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .toList();
    }

    private boolean isBackedUp() {
        return runsIn("first").stream().anyMatch(Backup::isIn);
    }

    private void crashAndAnswer(ScriptedPrompts.Answer answer) throws IOException {
        autosave.writeNow().join();
        Path left = Files.createDirectories(folder.resolve("second/left"));
        for (File file : runsIn("first").get(0).toFile().listFiles()) {
            Files.copy(file.toPath(), left.resolve(file.getName()));
        }
        prompts.answer = answer;
        new Recovery(next.workspace(), nextFiles, nextAutosave).offer(() -> {});
        next.settle();
    }

    private void add(String id) {
        document.edit("Add", scene -> scene.add(Entity.of(id)));
    }

    @Test
    void anEditIsBackedUpUnaskedAndASaveRemovesThat() throws IOException {
        Path file = newProject("game");
        add("crate");
        editor.await(this::isBackedUp);
        assertThat(file).content().doesNotContain("crate");
        assertThat(BackupFolder.leftIn(folder.resolve("first")))
                .as("a live run's work is not on offer")
                .isEmpty();
        save();
        editor.await(() -> !isBackedUp());
    }

    @Test
    void restoringGivesTheEditsAndThoseOfPlayAsUndoSteps() throws IOException {
        Path file = newProject("game");
        add("authored");
        document.beginPlay();
        add("played");
        crashAndAnswer(ScriptedPrompts.Answer.YES);
        assertThat(next.document().file()).contains(file);
        assertThat(next.document().authored().children(null)).containsExactly("authored", "played");
        next.document().undo();
        assertThat(next.document().authored()).isEqualTo(document.authored());
        assertThat(next.document().isModified()).isTrue();
        assertThat(runsIn("second")).singleElement().isNotEqualTo(folder.resolve("second/left"));
    }

    @Test
    void anUntitledSceneComesBackWithItsModelsAndSettings() throws IOException {
        files.addModel(write("rock.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n"));
        editor.settle();
        change(PhysicsSettings.TICK_RATE, 120.0);
        Files.delete(folder.resolve("rock.obj"));
        crashAndAnswer(ScriptedPrompts.Answer.YES);
        assertThat(next.document().authored()).isEqualTo(document.authored());
        assertThat(next.document().project().assets().mesh("models/rock.obj").triangleCount())
                .isOne();
        assertThat(next.document().project().settings().get(PhysicsSettings.TICK_RATE))
                .isEqualTo(120);
    }

    @Test
    void aFileThatChangedSinceTheCrashIsNotOverwrittenUnasked() throws IOException {
        Path file = newProject("game");
        add("mine");
        Files.writeString(file, "not a scene");
        crashAndAnswer(ScriptedPrompts.Answer.YES);
        prompts.answer = ScriptedPrompts.Answer.CANCEL;
        nextFiles.save(() -> {});
        next.settle();
        assertThat(next.document().authored().children(null)).containsExactly("mine");
        assertThat(prompts.questions).endsWith("overwrite main.scene.json");
    }

    @ParameterizedTest
    @CsvSource({"NO, false", "CANCEL, true"})
    void onlyDiscardThrowsTheWorkAway(ScriptedPrompts.Answer answer, boolean stays) throws IOException {
        add("crate");
        crashAndAnswer(answer);
        assertThat(prompts.questions).containsExactly("restore an untitled scene");
        assertThat(Files.exists(folder.resolve("second/left"))).isEqualTo(stays);
    }

    @Test
    void aFolderThatCannotBeWrittenIsReportedAndPlayStillStarts() throws IOException {
        Files.writeString(folder.resolve("first"), "a file is in the way");
        add("crate");
        editor.workspace().playback().play();
        editor.await(() -> editor.workspace().playback().status() == Playback.Status.RUNNING);
        editor.workspace().playback().stop();
        assertThat(console()).containsOnlyOnce("Autosave is not working");
    }

    @Test
    void noEngineLoadsBeforeTheLastEditIsBackedUp() throws IOException {
        add("first");
        editor.await(this::isBackedUp);
        add("last");
        editor.workspace().playback().play();
        editor.await(() -> editor.workspace().playback().status() == Playback.Status.RUNNING);
        assertThat(Backup.readFrom(runsIn("first").get(0), document.project().components())
                        .authored()
                        .contains("last"))
                .isTrue();
        editor.workspace().playback().stop();
    }
}
