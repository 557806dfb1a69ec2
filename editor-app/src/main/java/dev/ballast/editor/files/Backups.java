package dev.ballast.editor.files;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The way from the open document to a {@link Backup}, and back. */
final class Backups {
    private Backups() {}

    static Optional<Backup> of(Workspace workspace, AssetStore assets, KnownContents contents) {
        Document document = workspace.document();
        Project project = document.project();
        Optional<Scene> played = document.hasPlayEdits()
                ? Optional.of(workspace.playback().timeline().withoutScriptEdits(document.editable()))
                        .filter(scene -> !scene.equals(document.authored()))
                : Optional.empty();
        return !document.isModified() && played.isEmpty()
                ? Optional.empty()
                : Optional.of(new Backup(
                        document.file(),
                        project.root(),
                        contents.sum(),
                        document.authored(),
                        played,
                        project.root().isEmpty()
                                ? Optional.of(project.settings().values())
                                : Optional.empty(),
                        assets.held()));
    }

    /** Reads the file that a backup belongs to. One that is gone or unreadable opens empty. */
    static Opened open(Backup backup, Plugins plugins) throws IOException {
        Optional<Path> root = backup.root().filter(Files::isDirectory);
        Project project = plugins.equip(root.isPresent() ? projectOrDefaults(root.get()) : Project.defaults());
        Home home = Home.of(backup.settings()
                .map(project.settings()::withValues)
                .map(project::withSettings)
                .orElse(project));
        for (Map.Entry<String, byte[]> asset : backup.held().entrySet()) {
            home.assets().hold(asset.getKey(), asset.getValue());
        }
        Optional<Path> file = backup.file().filter(any -> root.isPresent());
        KnownContents known = new KnownContents();
        file.ifPresent(path -> known.remember(path, backup.sum()));
        return new Opened(
                file, home, file.map(path -> sceneOrEmpty(path, project)).orElseGet(Scene::empty), known);
    }

    /** A mistake in either file must not stand between the user and their work. The watch of the disk reports it. */
    private static Project projectOrDefaults(Path root) {
        try {
            return ProjectFile.projectOf(root);
        } catch (IOException e) {
            return Project.defaults().withRoot(root);
        }
    }

    private static Scene sceneOrEmpty(Path file, Project project) {
        try {
            return SceneFile.read(file, project.components());
        } catch (IOException e) {
            return Scene.empty();
        }
    }
}
