package dev.ballast.formats.internal.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.asset.Assets;
import dev.ballast.component.RigidBody;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** People's scenes hold checksums like these, so every later release must pass this test. Never edit a frozen file. */
class FrozenImportTest {
    private static final Path FOLDER = Path.of("src/test/resources/frozen/1");

    @Test
    void anEarlierImportStillTellsTheUsersEditsFromTheFilesValues() throws Exception {
        Scene saved = SceneFile.read(FOLDER.resolve("level.scene.json"), BuiltInComponents.installed());
        Scene edited = saved.update("thrown", thrown -> thrown.with(RigidBody.GRAVITY_SCALE, 3.0));
        byte[] changed = Files.readString(FOLDER.resolve("level.gltf"))
                .replace("\"mass\": 2", "\"mass\": 4")
                .replace("[5, 0, 0]", "[6, 0, 0]")
                .getBytes(StandardCharsets.UTF_8);
        String root = Imported.from("level.gltf", saved).get(0).id();

        Import merged = Importer.of(Assets.from(path -> new ByteArrayInputStream(changed)))
                .read("level.gltf")
                .updating(edited, root);

        assertThat(merged.scene().size()).isEqualTo(saved.size());
        assertThat(merged.scene().entity("thrown").get(RigidBody.MASS)).isEqualTo(4);
        assertThat(merged.scene().entity("thrown").get(RigidBody.GRAVITY_SCALE)).isEqualTo(3);
        assertThat(merged.scene().entity("kinematic").get(Entity.POSITION).x()).isEqualTo(6);
        assertThat(merged.notes()).noneMatch(note -> note.startsWith("Both you and the file"));
    }
}
