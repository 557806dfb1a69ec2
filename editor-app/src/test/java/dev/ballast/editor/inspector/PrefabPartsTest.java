package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.editor.document.Selection;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrefabPartsTest extends InspectorFixture {
    @TempDir
    Path folder;

    @Test
    void overridesOfAPartAreMarkedAndRevertedOneByOne() throws IOException {
        Scene placed = openInstanceOf(crate("box").with(RigidBody.MASS, 5.0));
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

    @Test
    void revertingASplitPartTakesItsPiecesAwayAndLeavesTheKeysOffUnpack() throws IOException {
        Files.copy(SAMPLES.resolve("models/arch.obj"), folder.resolve("arch.obj"));
        Scene placed =
                openInstanceOf(crate("box").with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, "arch.obj"));

        splitThenClick("#inspector-prefab-revert");
        assertThat(read(document::authored)).isEqualTo(placed);
        assertThat(read(this.<Node>shown("#inspector-prefab-unpack")::isFocused))
                .isFalse();

        // Bringing back the collider alone leaves the other override, the model on show.
        splitThenClick("#restore-collider");
        assertThat(read(document::scene).entities()).extracting(Entity::id).containsExactly("one", "one/box");
        assertThat(read(document::scene).entity("one/box").get(Collider.SHAPE)).isEqualTo(ShapeKind.MESH);
    }

    @Test
    void thePickerRefusesASceneThatWouldContainItself() throws IOException {
        Scene placed = openInstanceOf(crate("box"));
        select("one");

        pick("#field-prefab-scene", "level");

        assertThat(read(document::authored)).isEqualTo(placed);
        assertThat(textsIn("#field-prefab-scene-row")).anyMatch(text -> text.contains("would contain itself"));
    }

    private Scene openInstanceOf(Entity part) throws IOException {
        Scene placed = Scene.of(Entity.of("one").with(Prefab.SCENE, "crate.scene.json"));
        SceneFile.write(folder.resolve("crate.scene.json"), Scene.of(part), BuiltInComponents.REGISTRY);
        SceneFile.write(folder.resolve("level.scene.json"), placed, BuiltInComponents.REGISTRY);
        open(folder.resolve("level.scene.json"));
        return placed;
    }

    private void splitThenClick(String button) {
        select("one/box");
        click("#inspector-fix-split");
        await(() -> document.scene().size() > 3 && workspace.areProblemsCurrent());
        select("one/box");
        click(button);
    }
}
