package dev.ballast.editor.files;

import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.file.internal.SettingsFile;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Data;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.AssetPaths;
import dev.ballast.transfer.AssetTransfer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A project as the editor holds it, with the store that its assets come from. */
record Home(Project project, AssetStore assets) {
    /** What a save left behind: where the scene now lives, the assets that took another path, and word of its settings. */
    record Saved(Home home, Scene scene, UnaryOperator<Scene> repoint, Optional<String> note) {}

    /** Gives a project a fresh store. */
    static Home of(Project project) {
        return of(project, new AssetStore(project));
    }

    private static Home of(Project project, AssetStore assets) {
        return new Home(project.withAssets(assets.readAfresh()), assets);
    }

    /** Writes a scene of this project to a new file, which may lie in another project. */
    Saved saveAs(Path file, Scene scene, Plugins plugins) throws IOException {
        Project found = ProjectFile.projectOf(SceneLocation.folderOf(file));
        if (found.root().equals(project.root())) {
            AssetPaths.refuseLoop(scene, file, project);
            return save(this, file, scene);
        }
        Path root = found.root().orElseThrow();
        Optional<String> note;
        if (Files.exists(root.resolve(ProjectFile.NAME))) {
            note = differences(found, scene);
        } else if (project.settings().equals(PhysicsSettings.DEFAULTS)) {
            note = Optional.empty();
        } else {
            copySettingsTo(root);
            found = ProjectFile.projectOf(root);
            note = Optional.of("Wrote the physics settings to " + root.resolve(ProjectFile.NAME) + ".");
        }
        Saved saved = save(of(plugins.equip(found), assets.movedTo(found)), file, scene);
        return new Saved(saved.home(), saved.scene(), saved.repoint(), note);
    }

    /** Writes a scene of this project into a home, after the assets that it uses. */
    Saved save(Home target, Path file, Scene scene) throws IOException {
        String own = target.assets.root().map(root -> AssetPaths.of(root, file)).orElse("");
        AssetTransfer transfer = target.assets.gathering(assets, own, project.components());
        Scene written = transfer.bring(scene);
        SceneFile.write(file, written, project.components());
        return new Saved(target, written, transfer::repoint, Optional.empty());
    }

    /** What mods have changed must never replace a scene of the project. */
    void refuseBaseScene(Path file, boolean isPatch) throws IOException {
        if (!isPatch
                && ModSet.of(project).isPresent()
                && Files.exists(file)
                && project.root().filter(file::startsWith).isPresent()) {
            throw new IOException(
                    "While mods are applied, " + SceneLocation.nameOf(file)
                            + " cannot be saved over. Choose Edit beside a mod in the Mods tab, and Save writes your changes into that mod.");
        }
    }

    /** Writes a scene as the patch of the mod that is being edited, after the assets that it uses. */
    Saved savePatch(PatchedScene opened, Scene scene) throws IOException {
        AssetTransfer transfer = assets.gathering(assets, "", project.components());
        Scene written = transfer.bring(scene);
        opened.savePatch(written);
        return new Saved(this, written, transfer::repoint, Optional.empty());
    }

    /** The file itself is copied where there is one, for its tuning tables and its comments. */
    private void copySettingsTo(Path root) throws IOException {
        Optional<Path> own =
                project.root().map(folder -> folder.resolve(ProjectFile.NAME)).filter(Files::isReadable);
        if (own.isPresent()) {
            AtomicFile.write(root.resolve(ProjectFile.NAME), Files.readAllBytes(own.get()));
        } else {
            SettingsFile.write(root, project.settings());
        }
    }

    private Optional<String> differences(Project target, Scene scene) {
        PhysicsSettings before = project.settings().overriddenBy(scene);
        PhysicsSettings after = target.settings().overriddenBy(scene);
        List<String> changes = after.differingFrom(before).stream()
                .map(setting ->
                        setting.key() + " is " + describe(after, setting) + " instead of " + describe(before, setting))
                .toList();
        return changes.isEmpty()
                ? Optional.empty()
                : Optional.of("The scene now runs with the settings of "
                        + target.root().orElseThrow() + ", where " + String.join("; ", changes) + ".");
    }

    private static String describe(PhysicsSettings settings, Property<?> setting) {
        Object data = settings.values().data(setting);
        return data.equals("") ? "the default" : Data.describe(data);
    }
}
