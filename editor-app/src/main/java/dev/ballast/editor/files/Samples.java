package dev.ballast.editor.files;

import dev.ballast.file.SceneFile;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.plugin.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The sample project, which is opened as a copy that the user is free to change. */
public final class Samples {
    private final Path original;
    private final Path copy;

    public Samples(Path original, Path copy) {
        this.original = original;
        this.copy = copy;
    }

    /** Returns those that the launcher names in the property {@code ballast.samples}. */
    public static Optional<Samples> installed() {
        return Optional.ofNullable(System.getProperty("ballast.samples"))
                .map(Path::of)
                .filter(Files::isDirectory)
                .map(folder -> new Samples(folder.toAbsolutePath().normalize(), UserFolder.samples()));
    }

    public Path copy() {
        return copy;
    }

    /** Tells whether a path is among the originals of an installation, where nothing can be saved. */
    public boolean isReadOnlyOriginal(Path path) {
        return path.startsWith(original) && !Files.isWritable(original);
    }

    public Path originalOf(String name) {
        return original.resolve(name + SceneFile.ENDING);
    }

    /** Copies whichever of the project's files the copy lacks, and returns the copy of one. What the user has changed stays. */
    public Path copyOf(Path file) throws IOException {
        try (Stream<Path> all = Files.walk(original)) {
            for (Path each : all.filter(Files::isRegularFile).toList()) {
                Path target = copy.resolve(original.relativize(each));
                if (!Files.exists(target)) {
                    SceneLocation.createFolder(SceneLocation.folderOf(target));
                    AtomicFile.write(target, Files.readAllBytes(each));
                }
            }
        }
        return copy.resolve(original.relativize(file));
    }
}
