package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.RigidBody;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.project.PhysicsSettings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Work that one release has put aside must come back in the next. Never edit a frozen file. */
class FrozenBackupTest {
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The index holds POSIX paths.")
    void everyPartOfABackupComesBack() throws IOException {
        Backup backup = Backup.readFrom(Path.of("src/test/resources/frozen/1/backup"), BuiltInComponents.installed());

        assertThat(backup.file()).contains(Path.of("/frozen/game/yard.scene.json"));
        assertThat(backup.root()).contains(Path.of("/frozen/game"));
        assertThat(backup.sum()).isEqualTo("1a2b3c");
        assertThat(backup.authored().entity("crate").get(RigidBody.MASS)).isEqualTo(5);
        assertThat(backup.played().orElseThrow().entity("crate").get(RigidBody.MASS))
                .isEqualTo(9);
        assertThat(backup.settings().orElseThrow().get(PhysicsSettings.SUBSTEPS))
                .isEqualTo(3);
        assertThat(backup.mods()).hasValueSatisfying(mods -> {
            assertThat(mods.folder()).isEqualTo(Path.of("/frozen/game/mods"));
            assertThat(mods.off()).containsExactly("fog", "rain");
            assertThat(mods.edited()).contains("wind");
        });
        assertThat(backup.held()).containsOnlyKeys("models/flat.obj");
        assertThat(backup.held().get("models/flat.obj"))
                .asString(StandardCharsets.UTF_8)
                .endsWith("f 1 2 3\n");
    }
}
