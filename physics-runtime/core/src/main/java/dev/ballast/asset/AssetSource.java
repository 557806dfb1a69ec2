package dev.ballast.asset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Opens assets by their path relative to the project root, with forward slashes. */
@FunctionalInterface
public interface AssetSource {
    /** Opens an asset; a missing one is a {@link NoSuchFileException}. */
    InputStream open(String path) throws IOException;

    /** Returns the files in a folder. No path can name anything outside it. */
    static AssetSource folder(Path root) {
        Path base = root.toAbsolutePath().normalize();
        return path -> {
            Path file;
            try {
                file = base.resolve(path).normalize();
            } catch (InvalidPathException e) {
                throw new IOException("it is not a valid path", e);
            }
            if (!file.startsWith(base)) {
                throw new IOException("it lies outside the project's folder");
            }
            if (!Files.isRegularFile(file)) {
                throw new NoSuchFileException(path);
            }
            return Files.newInputStream(file);
        };
    }

    /** Returns a source that has nothing. */
    static AssetSource none() {
        return path -> {
            throw new NoSuchFileException(path);
        };
    }
}
