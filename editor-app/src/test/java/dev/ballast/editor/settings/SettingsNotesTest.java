package dev.ballast.editor.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backends;
import dev.ballast.editor.field.Notices;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettingsNotesTest {
    private static List<String> texts(List<Notices.Notice> notes) {
        return notes.stream().map(Notices.Notice::text).toList();
    }

    @Test
    void saysWhichEngineRunsInPlaceOfAMissingOne() {
        Project project = Project.defaults()
                .withSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.BACKEND_3D, "org.example.solver"));

        assertThat(texts(SettingsNotes.ofEngine(project, Scene.empty(), Dimension.THREE_D)))
                .singleElement()
                .asString()
                .contains("org.example.solver", "not installed", "Jolt");
        assertThat(SettingsNotes.ofEngine(Project.defaults(), Scene.empty(), Dimension.THREE_D))
                .isEmpty();
    }

    @Test
    void saysWhenNoEngineIsInstalled() {
        assertThat(texts(SettingsNotes.ofEngine(
                        Project.defaults().withBackends(Backends.of()), Scene.empty(), Dimension.THREE_D)))
                .singleElement()
                .asString()
                .startsWith("No 3D engine is installed.");
    }

    @Test
    void onlyAValidValueInTheSceneCountsAsAnOverride() {
        Scene scene = Scene.empty()
                .withSettings(Component.named(Scene.SETTINGS)
                        .withData("tick_rate", 120)
                        .withData("substeps", -1));

        assertThat(texts(SettingsNotes.ofOverride(scene, PhysicsSettings.TICK_RATE)))
                .containsExactly("The open scene overrides this with 120 Hz.");
        assertThat(SettingsNotes.ofOverride(scene, PhysicsSettings.SUBSTEPS)).isEmpty();
    }
}
