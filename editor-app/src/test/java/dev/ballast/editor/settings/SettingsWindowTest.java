package dev.ballast.editor.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.BackendManifest;
import dev.ballast.component.Collider;
import dev.ballast.component.Space2d;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.editor.inspector.InspectorFixture;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsWindowTest extends InspectorFixture {
    @TempDir
    Path folder;

    private Path toml;

    @BeforeEach
    void openSettingsOfAProject() throws IOException {
        toml = Files.writeString(
                folder.resolve("project.toml"),
                "[physics]\nsubsteps = 2 # for tall stacks\nignore = [[1, 'default']] # by hand\n");
        Scene scene = Scene.of(crate("a"), crate("flat").with(Space2d.COMPONENT))
                .withSettings(Component.named(Scene.SETTINGS).withData("tick_rate", 120));
        SceneFile.write(folder.resolve("fall.scene.json"), scene, BuiltInComponents.REGISTRY);
        open(folder.resolve("fall.scene.json"));
        click("#project-settings");
        Node page = shown("#physics-settings");
        await(() -> page.getScene().getWindow().isFocused());
        targetWindow(page);
    }

    private Optional<String> runningEngine(Dimension dimension) {
        return workspace
                .playback()
                .frameProperty()
                .get()
                .flatMap(frame -> frame.backend(dimension))
                .map(BackendManifest::id);
    }

    @Test
    void choosingAnEngineInMidPlaySwitchesTheWorldAndWritesTheProject() {

        run("play");
        await(() -> runningEngine(Dimension.THREE_D).equals(Optional.of("jolt")));

        click("#backend-bullet");

        await(() -> runningEngine(Dimension.THREE_D).equals(Optional.of("bullet")));
        assertThat(read(() -> runningEngine(Dimension.TWO_D))).hasValue("box2d");
        click("#backend-dyn4j");
        await(() -> runningEngine(Dimension.TWO_D).equals(Optional.of("dyn4j")));
        assertThat(read(() -> runningEngine(Dimension.THREE_D))).hasValue("bullet");
        settle();
        assertThat(toml)
                .content()
                .contains("backend_3d = \"bullet\"", "backend_2d = \"dyn4j\"", "substeps = 2 # for tall stacks");
    }

    @Test
    void theTableShowsWhatIsLackingUntilAllIsAskedFor() {
        assertThat(shown("#can-bullet-snapshots").getAccessibleText()).isEqualTo("No");
        assertThat(isShown("#can-bullet-mesh")).isFalse();

        click("#capabilities-3d");

        assertThat(shown("#can-bullet-mesh").getAccessibleText()).isEqualTo("Yes");
    }

    @Test
    void aLayerIsNamedTakenOutOfTheMatrixAndRenamedInMidPlay() {
        run("layer-settings");
        enter("#field-settings-layers-2", "dust");
        click("#collide-2-2", "#collide-0-2", "#matrix-undo");
        Node first = shown("#collide-0-2");
        interact(first::requestFocus);
        push(KeyCode.TAB);
        await(() -> first.getScene().getFocusOwner().getId().equals("matrix-all"));
        interact(() -> document.edit(
                "Layer", scene -> scene.update("a", crate -> crate.with(Collider.LAYERS, List.of("dust")))));
        run("play");

        enter("#field-settings-layers-2", "ash");
        enter("#field-settings-layers-3", "Dust");
        assertThat(textOf("#field-settings-layers-3-remark")).contains("layer 2");
        click("#forget-dust");
        shown("#former-force");

        assertThat(textsIn("#former-finding")).singleElement().asString().contains("the open scene");
        assertThat(read(() -> workspace.problems().getValue())).noneMatch(Problem::isError);
        assertThat(toml)
                .content()
                .contains(
                        "layers = [\"default\", \"\", \"ash\"]",
                        "ignore = [[1, \"default\"], [\"dust\", \"dust\"]] # by hand");
    }

    @Test
    void typedDraggedAndResetValuesAreWritten() {
        enter("#field-settings-gravity-y", "-1,62");
        moveTo(this.<Node>shown("#field-settings-time_scale-label"))
                .press(MouseButton.PRIMARY)
                .moveBy(-50, 0)
                .release(MouseButton.PRIMARY);
        click("#field-settings-substeps-reset");
        settle();

        assertThat(toml)
                .content()
                .contains("gravity = [0, -1.62, 0]", "time_scale = 0.5", "substeps = 1 # for tall stacks");
        assertThat(read(document::isModified)).isFalse();
    }

    @Test
    void theScenesOverrideIsNotedAndCanBeRemoved() {
        assertThat(textsIn("#note-tick_rate")).containsExactly("The open scene overrides this with 120 Hz.");

        click("#drop-override-tick_rate");

        assertThat(read(document::scene).settings().data()).isEmpty();
        assertThat(isShown("#note-tick_rate")).isFalse();
    }

    @Test
    void aFailedWriteIsReportedAndLeavesTheFileAlone() throws IOException {
        Files.writeString(toml, "[physics\n");

        enter("#field-settings-substeps", "4");

        assertThat(textsIn("#settings-failure")).singleElement().asString().contains("not saved", "project.toml");
        assertThat(toml).hasContent("[physics\n");
    }
}
