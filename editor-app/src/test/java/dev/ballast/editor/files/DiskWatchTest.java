package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.file.SceneFile;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DiskWatchTest extends FilesFixture {
    private final DiskWatch watch = files.diskWatch();
    private Path file;

    @BeforeEach
    void openAScene() throws IOException {
        file = newProject("game");
        look();
    }

    private void look() {
        for (int round = 0; round < 2; round++) {
            watch.look();
            editor.settle();
        }
    }

    private void changeOnDisk(String id) throws IOException {
        SceneFile.write(file, Scene.of(Entity.of(id)), document.project().components());
        look();
    }

    private void add(String id) {
        document.edit("Add", scene -> scene.add(Entity.of(id)));
    }

    private List<String> ids() {
        return document.authored().children(null);
    }

    @Test
    void withNothingUnsavedItReloadsAndUndoLeadsBack() throws IOException {
        add("mine");
        save();
        look();
        assertThat(console()).doesNotContain("changed on disk");
        changeOnDisk("theirs");
        assertThat(ids()).containsExactly("theirs");
        assertThat(document.isModified()).isFalse();
        document.undo();
        assertThat(ids()).containsExactly("mine");
        save();
        assertThat(prompts.questions).isEmpty();
    }

    @Test
    void withEditsItAsksOnceAndSaveAsksAgain() throws IOException {
        add("mine");
        changeOnDisk("theirs");
        look();
        assertThat(ids()).containsExactly("mine");
        save();
        assertThat(prompts.questions).containsExactly("reload main.scene.json", "overwrite main.scene.json");
        assertThat(file).content().contains("theirs");
    }

    @Test
    void editsThatAReloadReplacedAreOneUndoAway() throws IOException {
        add("mine");
        prompts.answer = ScriptedPrompts.Answer.YES;
        changeOnDisk("theirs");
        assertThat(ids()).containsExactly("theirs");
        document.undo();
        assertThat(ids()).containsExactly("mine");
    }

    @Test
    void aConflictIsNamedAndTheSceneStaysUntilItIsResolved() throws IOException {
        add("mine");
        save();
        Files.writeString(file, "{\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n}");
        look();
        assertThat(console()).contains("was not reloaded", "conflict");
        assertThat(ids()).containsExactly("mine");
        assertThat(document.isModified()).isTrue();
        changeOnDisk("merged");
        assertThat(ids()).containsExactly("merged");
        assertThat(prompts.questions).isEmpty();
    }

    @Test
    void aSceneWhoseFileIsGoneCountsAsUnsavedUntilItIsBack() throws IOException {
        Path away = Files.move(file, folder.resolve("away"));
        look();
        assertThat(document.isModified()).isTrue();
        Files.move(away, file);
        look();
        assertThat(console()).contains("is as it was before");
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void inPlayItWaitsForStop() throws IOException {
        document.beginPlay();
        changeOnDisk("theirs");
        assertThat(ids()).isEmpty();
        document.endPlay();
        look();
        assertThat(ids()).containsExactly("theirs");
    }

    @Test
    void theProjectsSettingsAreTakenInUnlessTheyAreBroken() throws IOException {
        write("game/project.toml", "[physics]\ntick_rate = 120\n");
        look();
        write("game/project.toml", "[physics\n");
        look();
        assertThat(document.project().settings().get(PhysicsSettings.TICK_RATE)).isEqualTo(120);
        assertThat(console()).contains("The earlier settings still apply");
    }

    @Test
    void theEditorsOwnWriteDoesNotUndoASettingThatIsBeingDragged() {
        editor.workspace()
                .changeSettings(
                        document.project().settings().with(PhysicsSettings.SUBSTEPS, 2),
                        editor.workspace().log()::error);
        editor.settle();
        document.setProject(
                document.project().withSettings(document.project().settings().with(PhysicsSettings.TIME_SCALE, 0.5)));
        look();

        assertThat(document.project().settings().get(PhysicsSettings.TIME_SCALE))
                .isEqualTo(0.5);
        assertThat(console()).doesNotContain("changed on disk");
    }
}
