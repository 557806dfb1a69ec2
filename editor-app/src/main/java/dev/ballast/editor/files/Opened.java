package dev.ballast.editor.files;

import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.nio.file.Path;
import java.util.Optional;

/** A scene that has been read, with where it lives, ready to become the document. */
record Opened(Optional<Path> file, Home home, Scene scene, KnownContents contents) {
    static Opened untitled(Project project) {
        return new Opened(Optional.empty(), Home.of(project), Scene.empty(), new KnownContents());
    }
}
