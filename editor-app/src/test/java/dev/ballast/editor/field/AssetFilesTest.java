package dev.ballast.editor.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetFilesTest {
    @TempDir
    Path folder;

    private void file(String path) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.createFile(folder.resolve(path));
    }

    private AssetFiles meshes() throws IOException {
        return new AssetFiles(
                Project.defaults().withRoot(Files.createDirectories(folder.resolve("project"))), Scene.empty(), "mesh");
    }

    @Test
    void aSceneWithNoFolderOffersTheModelsThatItHolds() throws IOException {
        Project unsaved = Project.defaults().withAssets(Assets.from(path -> InputStream.nullInputStream()));
        Scene scene = Scene.of(Entity.of("rock").with(Collider.MESH, "models/rock.obj"));

        assertThat(new AssetFiles(unsaved, scene, "mesh").list()).containsExactly("models/rock.obj");
    }

    @Test
    void listsTheProjectsFilesOfOneSort() throws IOException {
        for (String path : List.of("rock.obj", "levels/Cave.OBJ", "notes.txt", ".git/old.obj")) {
            file("project/" + path);
        }

        assertThat(meshes().list()).containsExactly("levels/Cave.OBJ", "rock.obj");
    }
}
