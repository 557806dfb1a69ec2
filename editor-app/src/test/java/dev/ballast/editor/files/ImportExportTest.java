package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Selection;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.ExportFormat;
import dev.ballast.transfer.Report;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ImportExportTest extends FilesFixture {
    private static String model(double mass) {
        return """
{"asset": {"version": "2.0"}, "extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "box"}]}},
"nodes": [{"name": "Crate", "extensions": {"KHR_physics_rigid_bodies": {"motion": {"mass": %s}, "collider": {"geometry": {"shape": 0}}}}}]}""".formatted(mass);
    }

    private void drop(Path file) {
        int told = prompts.reports.size() + prompts.failures.size();
        files.takeDropped(List.of(file), true);
        untilTold(told);
    }

    private void untilTold(int before) {
        editor.await(() -> prompts.reports.size() + prompts.failures.size() > before);
        editor.settle();
    }

    private List<Entity> crates() {
        return document.scene().entities().stream()
                .filter(entity -> entity.displayName().equals("Crate"))
                .toList();
    }

    @Test
    void aDroppedFileIsOneUndoStepAndDroppingItAgainKeepsEdits() throws IOException {
        newProject("game");
        drop(write("outside/level.gltf", model(5)));
        assertThat(prompts.reports)
                .singleElement()
                .extracting(Report::summary)
                .isEqualTo("It has 1 body, 1 collider and 0 joints. Nothing was approximated or left out.");
        document.edit("Edit", scene -> scene.update(crates().get(0).id(), crate -> crate.with(Collider.FRICTION, 0.9)));
        save();
        Scene edited = document.authored();

        prompts.answer = ScriptedPrompts.Answer.YES;
        drop(write("outside/level.gltf", model(7)));
        assertThat(crates())
                .singleElement()
                .extracting(crate -> List.of(crate.get(RigidBody.MASS), crate.get(Collider.FRICTION)))
                .isEqualTo(List.of(7.0, 0.9));
        document.undo();
        assertThat(document.authored()).isEqualTo(edited);

        prompts.answer = ScriptedPrompts.Answer.NO;
        drop(folder.resolve("outside/level.gltf"));
        assertThat(crates()).map(crate -> crate.get(RigidBody.MASS)).containsExactly(5.0, 7.0);
    }

    @Test
    void importAgainReadsAFileOfTheProjectWithNoQuestion() throws IOException {
        newProject("game");
        drop(write("game/level.gltf", model(5)));
        write("game/level.gltf", model(7));
        files.importing().importAgain(title -> Optional.empty());
        untilTold(1);
        assertThat(prompts.questions).isEmpty();
        assertThat(crates()).map(crate -> crate.get(RigidBody.MASS)).containsExactly(7.0);
    }

    @Test
    void aBrokenFileLeavesTheOpenSceneAlone() throws IOException {
        newProject("game");
        drop(write("level.gltf", model(5)));
        Scene before = document.authored();
        files.open(write("broken.json", "{\"body\": [{\"fixture\": "));
        untilTold(1);
        assertThat(prompts.failures).singleElement().asString().contains("broken.json", "cut short");
        assertThat(prompts.questions).isEmpty();
        assertThat(document.authored()).isSameAs(before);
    }

    @Test
    void aFilesSettingsGoIntoAnEmptySceneAndAreReportedOtherwise() throws IOException {
        Path moon = write(
                "moon.json",
                "{\"gravity\": {\"x\": 0, \"y\": -1.5}, \"body\": [{\"name\": \"Crate\", \"type\": 2, \"fixture\": [{\"density\": 1, \"circle\": {\"center\": 0, \"radius\": 1}}]}]}");
        files.open(moon);
        untilTold(0);
        assertThat(document.authored().settings().get(PhysicsSettings.GRAVITY).y())
                .isEqualTo(-1.5);
        drop(write("mars.json", Files.readString(moon).replace("-1.5", "-3.7")));
        assertThat(prompts.reports.get(1).notes())
                .anyMatch(note -> note.contains("gravity of [0, -3.7, 0] was left out"));
    }

    @Test
    void anExportGetsItsEndingAndItsReport() throws IOException {
        newProject("game");
        drop(write("level.gltf", model(5)));
        picker.willChoose(folder.resolve("out"));
        files.exporting().export(ExportFormat.KHR, "Export");
        untilTold(1);
        assertThat(prompts.reports.get(1).heading()).isEqualTo("Exported out.glb");
        assertThat(Files.readString(folder.resolve("out.glb"), StandardCharsets.ISO_8859_1))
                .startsWith("glTF")
                .contains("KHR_physics_rigid_bodies");

        files.exporting().export(ExportFormat.RUBE, "Export");
        untilTold(2);
        assertThat(prompts.failures).singleElement().asString().contains("2D");
    }

    @Test
    void importAgainNeverPutsOneImportsFileInAnothersPlace() throws IOException {
        newProject("game");
        drop(write("outside/yard.gltf", model(1)));
        drop(write("outside/hall.gltf", model(2)));
        Path yard = write("outside/yard.gltf", model(3));
        prompts.answer = ScriptedPrompts.Answer.YES;
        files.importing().importAgain(title -> Optional.of(yard));
        untilTold(2);
        assertThat(crates()).map(crate -> crate.get(RigidBody.MASS)).containsExactly(3.0, 2.0);

        document.select(Selection.NONE);
        assertThat(files.importing().inFocus()).isEmpty();
    }
}
