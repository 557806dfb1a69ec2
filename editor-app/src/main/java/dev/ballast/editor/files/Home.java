package dev.ballast.editor.files;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A project as the editor holds it, with the store that its assets come from. */
record Home(Project project, AssetStore assets) {
    /** What a save left behind: where the scene now lives, and the assets that had to take another path. */
    record Saved(Home home, Scene scene, UnaryOperator<Scene> repoint) {}

    static Home of(Project project) {
        return of(project, AssetSource.none());
    }

    /** Gives a project a fresh store, which falls back on another source. */
    static Home of(Project project, AssetSource previous) {
        AssetStore assets = new AssetStore(project.root(), previous);
        return new Home(project.withAssets(Assets.from(assets)), assets);
    }

    /** Writes a scene of this project to a new file, which may lie in another project. */
    Saved saveAs(Path file, Scene scene) throws IOException {
        Project found = ProjectFile.projectOf(SceneLocation.folderOf(file));
        if (found.root().equals(project.root())) {
            return save(this, file, scene);
        }
        Path root = found.root().orElseThrow();
        boolean settingsWouldBeLost = project.root().isEmpty()
                && !project.settings().equals(PhysicsSettings.DEFAULTS)
                && !Files.exists(root.resolve(ProjectFile.NAME));
        if (settingsWouldBeLost) {
            ProjectFile.write(root, project.settings());
            found = found.withSettings(project.settings());
        }
        return save(of(found, assets), file, scene);
    }

    /** Writes a scene of this project into a home, after the assets that it uses. */
    Saved save(Home target, Path file, Scene scene) throws IOException {
        AssetReferences references = new AssetReferences(project.components());
        Map<String, String> moved = target.assets.gather(references.in(scene), assets);
        Scene written = references.replace(scene, moved);
        SceneFile.write(file, written, project.components());
        return new Saved(target, written, edited -> references.replace(edited, moved));
    }
}
