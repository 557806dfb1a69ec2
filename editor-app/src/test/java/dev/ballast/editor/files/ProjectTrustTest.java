package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backends;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.editor.inspector.InspectorFixture;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.plugin.BackendJar;
import dev.ballast.plugin.Plugins;
import dev.ballast.plugin.Trust;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectTrustTest extends InspectorFixture {
    @TempDir
    Path user;

    @TempDir
    Path root;

    private BackendJar jar;

    @Override
    protected Plugins plugins() {
        return new Plugins(user, Backends.installed());
    }

    @BeforeEach
    void openAProjectWithAJar() throws IOException {
        jar = BackendJar.writeIn(root, "My_Solver");
        SceneFile.write(root.resolve("a.scene.json"), Scene.of(crate("a")), BuiltInComponents.REGISTRY);
        open(root);
    }

    @Test
    void enterRefusesAndThenNothingRunsAndNobodyAsksAgain() {
        assertThat(textsIn("#trust-files")).containsExactly("backends/My_Solver.jar");

        type(KeyCode.ENTER);
        settle();
        open(SAMPLES);
        open(root);

        assertThat(isShown("#dialog")).isFalse();
        assertThat(plugins().trust().of(root)).isEqualTo(Trust.Answer.REFUSED);
        assertThat(jar.timesLoaded()).isZero();
    }

    @Test
    void aTrustedEngineJoinsTheMenuAndPlaysUntilTrustIsTakenBack() {
        click("#dialog-yes");
        settle();
        clickOn("#engine-3d").clickOn("My_Solver");
        run("play");
        await(() -> workspace
                .playback()
                .frameProperty()
                .get()
                .flatMap(frame -> frame.backend(Dimension.THREE_D))
                .filter(engine -> engine.id().equals(jar.id()))
                .isPresent());
        assertThat(plugins().trust().of(root)).isEqualTo(Trust.Answer.TRUSTED);

        run("project-trust");
        click("#dialog-no");
        settle();

        assertThat(textOf("#status-engine-3d")).contains("Jolt");
        assertThat(read(() -> workspace.actions().find("engine-" + jar.id()))).isEmpty();
        assertThat(jar.timesLoaded()).isEqualTo(1);
    }
}
