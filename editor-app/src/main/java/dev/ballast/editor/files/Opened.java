package dev.ballast.editor.files;

import dev.ballast.file.ProjectFile;
import dev.ballast.mod.internal.ModSelection;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A scene that has been read, with where it lives, ready to become the document.
 *
 * @param contents of the file that Save writes: the scene's own, or its patch
 * @param read what mods did to it, if it comes from a file
 */
record Opened(Optional<Path> file, Home home, Scene scene, KnownContents contents, Optional<PatchedScene> read) {
    static Opened untitled(Project project) {
        return new Opened(
                Optional.empty(),
                Home.of(project.withProblems(
                        ModSet.of(project).map(ModSet::problems).orElse(List.of()))),
                Scene.empty(),
                new KnownContents(),
                Optional.empty());
    }

    static Opened of(Path file, Project project) throws IOException {
        KnownContents contents = new KnownContents();
        contents.remember(file);
        PatchedScene read = PatchedScene.read(file, project);
        read.patchFile().ifPresent(contents::remember);
        return new Opened(Optional.of(file), Home.of(read.project()), read.scene(), contents, Optional.of(read));
    }

    /** Reads a scene of a project, or with no file an empty one, through some mods or none. */
    static Opened with(Optional<ModSelection> mods, Plugins plugins, Project plain, Optional<Path> file)
            throws IOException {
        Project project = plugins.equip(plugins.mods().addTo(plain, mods));
        return file.isPresent() ? of(file.get(), project) : untitled(project);
    }

    /** Starts mods anew, unless some edits would not fit the scene then. Those that run go on after a refusal, so the new ones are first tried with their data alone. */
    static Opened afterRestarting(
            Optional<ModSelection> mods, Plugins plugins, Path root, Optional<Path> file, List<SceneChange> edits)
            throws IOException {
        Project plain = ProjectFile.projectOf(root);
        try (ModSet trial = mods.isPresent() ? mods.get().start(false) : null) {
            if (file.isPresent()) {
                checkFit(
                        edits,
                        PatchedScene.read(file.get(), trial == null ? plain : trial.addTo(plain))
                                .scene());
            }
        }
        plugins.mods().stop();
        Opened opened = with(mods, plugins, plain, file);
        checkFit(edits, opened.scene());
        return opened;
    }

    private static void checkFit(List<SceneChange> edits, Scene scene) throws IOException {
        try {
            scene.apply(edits);
        } catch (IllegalArgumentException e) {
            throw new IOException(
                    "Your unsaved edits do not fit the scene with those mods. Undo them, or save a copy with Save As.",
                    e);
        }
    }
}
