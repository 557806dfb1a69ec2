package dev.ballast.editor.files;

import java.nio.file.Path;
import java.util.Optional;

/** Lets the user choose a file or a folder, starting from a folder that exists. Nothing means that they cancelled. */
public interface FilePicker {
    /** Chooses a scene, a {@code project.toml} or a model. */
    Optional<Path> toOpen(Path folder);

    Optional<Path> model(Path folder);

    Optional<Path> image(Path folder);

    /** Chooses a model, a Tiled map or a R.U.B.E. export. */
    Optional<Path> toImport(String title, Path folder);

    /** Chooses where to save. The user has agreed to replace a file of exactly that name. */
    Optional<Path> toSave(Path folder, String suggestedName);

    /** Chooses where to write a file of the kind that the suggested name ends in. The user has agreed to replace it. */
    Optional<Path> toExport(String title, Path folder, String suggestedName);

    Optional<Path> folder(String title, Path folder);
}
