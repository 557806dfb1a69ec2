package dev.ballast.editor.files;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * What a run of the editor has put aside in case it never gets to save.
 *
 * @param folder where it lies
 * @param file the scene's own file, if it has one
 */
public record UnsavedWork(Path folder, Optional<Path> file, Instant time, boolean hasPlayEdits) {
    public String name() {
        return file.map(SceneLocation::nameOf).orElse("an untitled scene");
    }
}
