package dev.ballast.editor.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.project.Project;
import java.io.IOException;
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
        return new AssetFiles(Project.defaults().withRoot(Files.createDirectories(folder.resolve("project"))), "mesh");
    }

    @Test
    void listsTheProjectsFilesOfOneSort() throws IOException {
        for (String path : List.of("rock.obj", "levels/Cave.OBJ", "notes.txt", ".git/old.obj")) {
            file("project/" + path);
        }

        assertThat(meshes().list()).containsExactly("levels/Cave.OBJ", "rock.obj");
    }
}
