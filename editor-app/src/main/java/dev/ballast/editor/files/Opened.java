package dev.ballast.editor.files;

import dev.ballast.mod.ModdedScene;
import dev.ballast.mod.Mods;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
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
record Opened(Optional<Path> file, Home home, Scene scene, KnownContents contents, Optional<ModdedScene> read) {
    static Opened untitled(Project project) {
        return new Opened(
                Optional.empty(),
                Home.of(project.withProblems(
                        Mods.of(project).map(Mods::problems).orElse(List.of()))),
                Scene.empty(),
                new KnownContents(),
                Optional.empty());
    }

    static Opened of(Path file, Project project) throws IOException {
        KnownContents contents = new KnownContents();
        contents.remember(file);
        ModdedScene read = ModdedScene.read(file, project);
        read.patchFile().ifPresent(contents::remember);
        return new Opened(Optional.of(file), Home.of(read.project()), read.scene(), contents, Optional.of(read));
    }
}
