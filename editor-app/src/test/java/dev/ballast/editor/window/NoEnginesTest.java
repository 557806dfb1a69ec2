package dev.ballast.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backends;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.editor.inspector.InspectorFixture;
import dev.ballast.file.SceneFile;
import dev.ballast.plugin.Plugins;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoEnginesTest extends InspectorFixture {
    @TempDir
    Path folder;

    @Override
    protected Plugins plugins() {
        return new Plugins(folder.resolve("user"), Backends.of());
    }

    @Test
    void withNoEngineTheEditorOpensEditsSavesAndSaysWhatIsMissing() throws IOException {
        Path file = folder.resolve("a.scene.json");
        SceneFile.write(file, Scene.of(crate("a"), crate("b").with(Space2d.COMPONENT)), BuiltInComponents.REGISTRY);
        open(file);

        select("a");
        enter("#field-rigidBody-mass", "7");
        run("save");
        settle();
        run("step");
        await(() -> workspace.playback().frameProperty().get().isPresent());

        assertThat(SceneFile.read(file, BuiltInComponents.REGISTRY).entity("a").get(RigidBody.MASS))
                .isEqualTo(7);
        assertThat(textsIn("#status-bar")).contains("3D: no engine", "2D: no engine");
        assertThat(read(workspace.problems()::getValue))
                .map(Problem::message)
                .anyMatch(text -> text.startsWith("No 3D engine"))
                .anyMatch(text -> text.startsWith("No 2D engine"));
        click("#project-settings");
        assertThat(textsIn("#note-backend_2d")).singleElement().asString().startsWith("No 2D engine is installed.");
    }
}
