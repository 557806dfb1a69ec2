package dev.ballast.editor.files;

import dev.ballast.file.ProjectFile;
import dev.ballast.project.PhysicsSettings;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

/** Files change while the editor has them open: by hand, by a merge, or by another tool. */
class OutsideChangesTest extends FilesFixture {
    @Test
    void changingOneSettingKeepsAndTakesInThoseAddedByHand() throws IOException {
        newProject("game");
        Path toml = write("game/project.toml", "[physics]\ngravity = [0, -1.62, 0]\nsubsteps = 4\n");

        change(PhysicsSettings.BACKEND_3D, "bullet");
        change(PhysicsSettings.TICK_RATE, 30.0);
        editor.settle();

        assertThat(toml).content().contains("gravity = [0, -1.62, 0]", "substeps = 4", "backend_3d = \"bullet\"", "tick_rate = 30");
        assertThat(document.project().settings()).isEqualTo(ProjectFile.projectOf(toml).settings());
        assertThat(console()).contains("project.toml: gravity, substeps.");
    }
}
