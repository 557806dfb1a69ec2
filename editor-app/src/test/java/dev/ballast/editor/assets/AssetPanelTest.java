package dev.ballast.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.editor.EditorFixture;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetPanelTest extends EditorFixture {
    @Test
    void aPrefabIsFoundAddedAndCopiedThroughTheSystemClipboard(@TempDir Path folder) throws IOException {
        ComponentRegistry registry = BuiltInComponents.REGISTRY;
        SceneFile.write(
                folder.resolve("crate.scene.json"), Scene.of(Entity.of("box").with(Collider.COMPONENT)), registry);
        SceneFile.write(folder.resolve("yard.scene.json"), Scene.empty(), registry);
        open(folder.resolve("yard.scene.json"));
        ListView<String> list = shown("#asset-list");
        await(() -> list.getItems().size() == 2);

        click("#asset-search");
        write("CRA");
        await(() -> list.getItems().equals(List.of("crate.scene.json")));
        rightClickOn(this.<Node>shown(".asset-row"));
        click("#menu-asset-add");
        await(() -> document.scene().size() == 2);

        push(KeyCode.SHORTCUT, KeyCode.C);
        push(KeyCode.SHORTCUT, KeyCode.V);
        await(() -> document.scene().size() == 4);
        assertThat(read(() -> document.editable().entities()))
                .extracting(Entity::displayName)
                .containsExactly("Crate", "Crate 2");
    }

    @Test
    void aDoubleClickOpensASceneAfterAskingAboutUnsavedEdits(@TempDir Path folder) throws IOException {
        Path crate = folder.resolve("crate.scene.json");
        SceneFile.write(crate, Scene.of(Entity.of("box")), BuiltInComponents.REGISTRY);
        SceneFile.write(folder.resolve("yard.scene.json"), Scene.empty(), BuiltInComponents.REGISTRY);
        open(folder.resolve("yard.scene.json"));
        run("add-crate");

        doubleClickOn(this.<Node>shown("crate"));
        click("#dialog-no");

        await(() -> document.file().equals(Optional.of(crate)));
        assertThat(read(document::scene).entities()).extracting(Entity::id).containsExactly("box");
    }
}
