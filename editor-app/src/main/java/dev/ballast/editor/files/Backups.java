package dev.ballast.editor.files;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.ProjectFile;
import dev.ballast.mod.internal.ModSelection;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
                        ModSet.of(project).map(ModSet::selection),
                        assets.held()));
    }

    /** Reads the file that a backup belongs to. One that is gone or unreadable opens empty. */
    static Opened open(Backup backup, Plugins plugins) throws IOException {
        Optional<Path> root = backup.root().filter(Files::isDirectory);
        Optional<ModSelection> mods =
                backup.mods().filter(selection -> root.isPresent() && Files.isDirectory(selection.folder()));
        Project found = plugins.equip(
                plugins.mods().addTo(root.isPresent() ? projectOrDefaults(root.get()) : Project.defaults(), mods));
        Project project = backup.settings()
                .map(found.settings()::withValues)
                .map(found::withSettings)
                .orElse(found);
        // With its mods gone the work opens as a new scene, so that it cannot be saved over the base.
        Opened opened = backup.file()
                .filter(any -> root.isPresent() && mods.equals(backup.mods()))
                .map(file -> sceneOrEmpty(file, project))
                .orElseGet(() -> Opened.untitled(project));
        backup.held().forEach(opened.home().assets()::hold);
        opened.read()
                .flatMap(PatchedScene::patchFile)
                .or(opened::file)
                .ifPresent(file -> opened.contents().remember(file, backup.sum()));
        return opened;
    }

    /** A mistake in either file must not stand between the user and their work. The watch of the disk reports it. */
    private static Project projectOrDefaults(Path root) {
        try {
            return ProjectFile.projectOf(root);
        } catch (IOException e) {
            return Project.defaults().withRoot(root);
        }
    }

    private static Opened sceneOrEmpty(Path file, Project project) {
        try {
            return Opened.of(file, project);
        } catch (IOException e) {
            return new Opened(
                    Optional.of(file), Home.of(project), Scene.empty(), new KnownContents(), Optional.empty());
        }
    }
}
