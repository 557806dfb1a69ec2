package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.files.ScriptedPrompts.Answer;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.terrain.Terrain;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneFilesTest extends FilesFixture {
    @Test
    void aProjectOpensAtTheSceneThatWasLastUsed() throws IOException {
        Path first = newProject("game");
        saveAs(first.resolveSibling("second"));
        newProject("other");

        open(folder.resolve("game/project.toml"));

        assertThat(document.file()).contains(folder.resolve("game/second.scene.json"));
        assertThat(files.recent().files().getValue())
                .hasSize(3)
                .startsWith(document.file().orElseThrow());
    }

    @Test
    void aFolderWithoutScenesOpensAsAnEmptySceneInIt() {
        open(folder);

        assertThat(document.project().root()).contains(folder);
        assertThat(document.file()).isEmpty();
    }

    @Test
    void aNewProjectReplacesNothing() throws IOException {
        Path settings = write("game/project.toml", "# mine");

        files.newProject(folder.resolve("game"), Scene.empty());
        editor.settle();

        assertThat(settings).hasContent("# mine");
        assertThat(prompts.failures).singleElement().asString().contains("is a project already");
    }

    @ParameterizedTest
    @CsvSource({"YES, 0, 1", "NO, 0, 0", "CANCEL, 1, 0"})
    void unsavedEditsAreLostOnlyWhenTheUserSaysSo(Answer answer, int inEditor, int inFile) throws IOException {
        Path file = newProject("game");
        addCrate();
        prompts.answer = answer;

        files.newScene();
        editor.settle();

        assertThat(prompts.questions).containsExactly("save main.scene.json");
        assertThat(document.scene().size()).isEqualTo(inEditor);
        assertThat(SceneFile.read(file, document.project().components()).size()).isEqualTo(inFile);
    }

    @Test
    void cancellingTheSaveOfAnUntitledSceneKeepsIt() {
        addCrate();
        prompts.answer = Answer.YES;

        files.newScene();
        editor.settle();

        assertThat(document.scene().contains("crate")).isTrue();
    }

    @Test
    void anEditMadeDuringASlowOpenIsAskedAbout() throws IOException {
        Path file = newProject("game");

        files.openScene(file, prompts.failures::add);
        addCrate();
        editor.settle();

        assertThat(prompts.questions).containsExactly("save main.scene.json");
        assertThat(document.scene().contains("crate")).isTrue();
    }

    @Test
    void aFileThatCannotBeReadLeavesTheDocumentAlone() throws IOException {
        addCrate();
        prompts.answer = Answer.NO;

        open(write("broken.scene.json", "{ \"entities\": [ oops"));
        open(folder.resolve("missing.scene.json"));

        assertThat(prompts.failures).hasSize(2);
        assertThat(prompts.failures.get(0)).contains("broken.scene.json");
        assertThat(prompts.failures.get(1)).contains("missing.scene.json");
        assertThat(document.scene().contains("crate")).isTrue();
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void aFailedSaveSaysWhyAndLeavesTheMark() throws IOException {
        Path file = newProject("game");
        addCrate();

        saveAs(file.resolve("below-a-file.scene.json"));

        assertThat(prompts.failures).singleElement().asString().contains("below-a-file.scene.json");
        assertThat(document.isModified()).isTrue();
        assertThat(document.file()).contains(file);

        Path other = file.resolveSibling("other.scene.json");
        picker.willChoose(other);
        prompts.elsewhere.run();
        editor.settle();
        assertThat(other).content().contains("crate");
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void aFaultInASaveGetsNoSecondDialog() throws IOException {
        newProject("game");
        addCrate();
        List<Throwable> faults = new CopyOnWriteArrayList<>();
        Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> faults.add(fault));
        try {
            // A path of another file system makes the save throw what nothing expects.
            saveAs(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/a.scene.json"));
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(usual);
        }

        assertThat(faults).hasSize(1);
        assertThat(prompts.failures).isEmpty();
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void addingTheEndingNeverReplacesAFileUnasked() throws IOException {
        Path other = write("yard.scene.json", "precious");

        saveAs(folder.resolve("yard"));

        assertThat(prompts.questions).containsExactly("replace yard.scene.json");
        assertThat(other).hasContent("precious");
    }

    @Test
    void anEditMadeDuringASaveStaysUnsaved() throws IOException {
        newProject("game");

        files.save(() -> {});
        addCrate();
        editor.settle();

        assertThat(document.isModified()).isTrue();
    }

    @Test
    void settingsChosenBeforeThereWasAFolderAreSavedWithTheScene() {
        editor.workspace()
                .changeSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.SUBSTEPS, 4), prompts.failures::add);

        saveAs(folder.resolve("first.scene.json"));
        open(folder);

        assertThat(document.project().settings().get(PhysicsSettings.SUBSTEPS)).isEqualTo(4);
    }

    @Test
    void savingIntoAPlainFolderTakesTheSettingsAlong() throws IOException {
        open(write("moon/project.toml", "[physics]\nsubsteps = 4\n[physics.jolt]\nthreads = 1\n"));
        change(PhysicsSettings.BACKEND_3D, "bullet");
        editor.settle();
        PhysicsSettings before = document.project().settings();

        saveAs(Files.createDirectory(folder.resolve("plain")).resolve("yard.scene.json"));

        assertThat(document.project().settings()).isEqualTo(before);
        assertThat(ProjectFile.projectOf(folder.resolve("plain")).settings()).isEqualTo(before);
        assertThat(console()).contains("Wrote the physics settings").doesNotContain("now runs with");
    }

    @Test
    void savingIntoAnotherProjectSaysWhichSettingsDiffer() throws IOException {
        newProject("game");
        Path theirs = write("moon/project.toml", "[physics]\ngravity = [0, -1.62, 0]\nsubsteps = 4");

        saveAs(folder.resolve("moon/yard.scene.json"));

        assertThat(console())
                .contains("gravity is [0, -1.62, 0] instead of [0, -9.81, 0]; substeps is 4 instead of 1.");
        assertThat(theirs).hasContent("[physics]\ngravity = [0, -1.62, 0]\nsubsteps = 4");
    }

    @Test
    void theConsoleSaysThatEditsMadeInPlayAreNotSaved() throws IOException {
        newProject("game");
        document.beginPlay();
        save();
        document.endPlay();
        assertThat(console()).doesNotContain("play");

        document.beginPlay();
        addCrate();
        save();
        assertThat(console()).endsWith("Saved main.scene.json as it was before play, without the edits made since.");
    }

    @Test
    void aNewProjectIsOfferedTheHomeFolderAndThenWhereTheLastOneWent() {
        picker.willChoose(folder.resolve("projects"));
        files.newProject(Scene.empty());
        editor.settle();
        files.newProject(Scene.empty());

        assertThat(folder.resolve("projects/game/project.toml")).exists();
        assertThat(prompts.questions)
                .containsExactly(
                        "new project in " + System.getProperty("user.home"),
                        "new project in " + folder.resolve("projects"));
    }

    private void addCrate() {
        document.edit("Add", scene -> scene.add(Entity.of("crate")));
    }

    @Test
    void aSaveIntoAFolderThatIsGoneSaysSoAndCanGoElsewhere() throws IOException {
        Path file = newProject("game");
        document.edit("Add", scene -> scene.add(Entity.of("crate")));
        Files.move(folder.resolve("game"), folder.resolve("moved"));
        save();
        assertThat(prompts.failures).singleElement().asString().contains(file.toString(), "folder");
        assertThat(document.isModified()).isTrue();
        saveAs(folder.resolve("moved/rescued.scene.json"));
        assertThat(folder.resolve("moved/rescued.scene.json")).content().contains("crate");
    }

    @Test
    void onlyAFolderThatTheEditorMadeIsTrustedUnasked() throws IOException {
        write("found/scripts/Theirs.java", "");

        for (String name : List.of("made", "found")) {
            files.newProject(folder.resolve(name), Scene.empty());
            editor.settle();
        }

        assertThat(editor.workspace().plugins().isTrusted(folder.resolve("made")))
                .isTrue();
        assertThat(editor.workspace().plugins().isTrusted(folder.resolve("found")))
                .isFalse();
    }

    @Test
    void aHeightImageIsAddedAsATerrain() throws IOException {
        Files.copy(
                Path.of(System.getProperty("ballast.root"), "scenes/images/valley.png"),
                newProject("game").resolveSibling("valley.png"));

        files.placing().addAsset("valley.png");
        editor.settle();

        assertThat(document.authored().entities())
                .singleElement()
                .returns("valley.png", terrain -> terrain.get(Terrain.IMAGE));
    }

    @ParameterizedTest
    @CsvSource({"9, 1", "11, 0"})
    void anAddedAssetIsFramedOnlyIfItIsWiderThanTheView(double span, int framings) throws IOException {
        newProject("game");
        write("game/yard.obj", "v 0 0 0\nv 10 0 0\nv 0 0 4\nf 1 3 2\n");
        AtomicInteger framed = new AtomicInteger();
        editor.workspace()
                .actions()
                .add(Actions.Menu.VIEW, Action.of("frame-selection", "Frame", framed::incrementAndGet));
        document.drop().setSpan(at -> span);

        files.placing().addAsset("yard.obj");
        editor.settle();

        assertThat(document.scene().size()).isOne();
        assertThat(framed).hasValue(framings);
    }
}
