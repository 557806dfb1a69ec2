package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.BuiltInComponents;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Selection;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrefabPartsTest extends InspectorFixture {
    @TempDir
    Path folder;

    @Test
    void overridesOfAPartAreMarkedAndRevertedOneByOne() throws IOException {
        Scene placed = Scene.of(Entity.of("one").with(Prefab.SCENE, "crate.scene.json"));
        SceneFile.write(
                folder.resolve("crate.scene.json"),
                Scene.of(crate("box").with(RigidBody.MASS, 5.0)),
                BuiltInComponents.REGISTRY);
        SceneFile.write(folder.resolve("level.scene.json"), placed, BuiltInComponents.REGISTRY);
        open(folder.resolve("level.scene.json"));
        select("one/box");
        assertThat(isShown("#field-rigidBody-mass-revert")).isFalse();

        click("#material-steel", "#field-rigidBody-density-revert");
        assertThat(typed("#field-rigidBody-mass")).isEqualTo("5");
        assertThat(List.of("#revert-rigidBody", "#revert-collider"))
                .map(this::isShown)
                .containsExactly(false, true);

        click(
                "#remove-rigidBody",
                "#restore-rigidBody",
                "#section-rigidBody-title",
                "#revert-collider",
                "#select-instance");
        assertThat(read(document::authored)).isEqualTo(placed);
        assertThat(read(document::selection)).isEqualTo(Selection.of("one"));
    }
}
