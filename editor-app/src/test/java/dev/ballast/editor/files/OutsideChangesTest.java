package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files change while the editor has them open: by hand, by a merge, or by another tool. */
class OutsideChangesTest extends FilesFixture {
    @Test
    void changingOneSettingKeepsAndTakesInThoseAddedByHand() throws IOException {
        newProject("game");
        Path toml = write("game/project.toml", "[physics]\ngravity = [0, -1.62, 0]\nsubsteps = 4\n");

        change(PhysicsSettings.BACKEND_3D, "bullet");
        change(PhysicsSettings.TICK_RATE, 30.0);
        editor.settle();

        assertThat(toml)
                .content()
                .contains("gravity = [0, -1.62, 0]", "substeps = 4", "backend_3d = \"bullet\"", "tick_rate = 30");
        assertThat(document.project().settings())
                .isEqualTo(ProjectFile.projectOf(toml).settings());
        assertThat(console()).contains("project.toml: gravity, substeps.");
    }

    @ParameterizedTest
    @CsvSource({"YES, mine, false", "NO, theirs, true", "CANCEL, theirs, false"})
    void aSceneThatChangedOnDiskIsOverwrittenOnlyWhenTheUserSaysSo(
            ScriptedPrompts.Answer answer, String inFile, boolean savedElsewhere) throws IOException {
        Path file = newProject("game");
        document.edit("Add", scene -> scene.add(Entity.of("mine")));
        SceneFile.write(file, Scene.of(Entity.of("theirs")), document.project().components());
        Path elsewhere = file.resolveSibling("copy.scene.json");
        picker.willChoose(elsewhere);
        prompts.answer = answer;

        save();

        assertThat(prompts.questions).containsExactly("overwrite main.scene.json");
        assertThat(file).content().contains(inFile);
        assertThat(Files.exists(elsewhere)).isEqualTo(savedElsewhere);
        assertThat(document.isModified()).isEqualTo(answer == ScriptedPrompts.Answer.CANCEL);
    }

    @Test
    void neitherOurOwnSavesNorATouchedFileRaiseAQuestion() throws IOException {
        Path file = newProject("game");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));

        for (String id : List.of("first", "second")) {
            document.edit("Add", scene -> scene.add(Entity.of(id)));
            files.save(() -> {});
        }
        editor.settle();

        assertThat(prompts.questions).isEmpty();
        assertThat(file).content().contains("second");
    }
}
