package dev.ballast.editor.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.BackendManifest;
import dev.ballast.component.BuiltInComponents;
import dev.ballast.component.Space2d;
import dev.ballast.editor.inspector.InspectorFixture;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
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
    void namingALayerKeepsTheOthersNumbersAndTheIgnoredPairs() {
        click("#section-engine-2d-title", "#section-engine-3d-title", "#section-simulation-title");

        enter("#field-settings-layers-2", "debris");
        enter("#field-settings-layers-3", "Debris");

        assertThat(textOf("#field-settings-layers-refusal")).contains("Layer 2");
        assertThat(toml)
                .content()
                .contains("layers = [\"default\", \"\", \"debris\"]", "ignore = [[1, 'default']] # by hand");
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
