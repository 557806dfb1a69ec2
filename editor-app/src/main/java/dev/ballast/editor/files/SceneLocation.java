package dev.ballast.editor.files;

import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.transfer.ImportSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out what a path that the user gave stands for. */
final class SceneLocation {

    private static final int SEARCH_DEPTH = 4;

    private SceneLocation() {}

    /** Tells whether a path names another tool's file rather than a project or a scene. */
    static boolean isForeign(Path path) {
        return Files.isRegularFile(path) && !isProject(path) && !ImportSource.isScene(path);
    }

    /** Returns the scene to open for a path. For a project that is the one last used, or else its first, if any. */
    static Optional<Path> sceneFor(Path path, List<Path> recent) throws IOException {
        if (!isProject(path)) {
            return Optional.of(path);
        }
        Path folder = Files.isDirectory(path) ? path : folderOf(path);
        Optional<Path> lastUsed = recent.stream()
                .filter(file -> file.startsWith(folder) && Files.isRegularFile(file))
                .findFirst();
        return lastUsed.isPresent() ? lastUsed : firstSceneIn(folder);
    }

    /** Returns the file with a scene's ending, in place of a part of that ending that it may have. */
    static Path withSceneEnding(Path file) {
        return hasEnding(file, SceneFile.ENDING)
                ? file
                : file.resolveSibling(nameOf(file).replaceFirst("(?i)\\.(json|scene)$", "") + SceneFile.ENDING);
    }

    static Path home() {
        return Path.of(System.getProperty("user.home"));
    }

    static void createFolder(Path folder) throws IOException {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new IOException("The folder \"" + folder + "\" cannot be created.", e);
        }
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }

    static String nameOf(Path file) {
        return Objects.toString(file.getFileName(), file.toString());
    }

    private static boolean isProject(Path path) {
        return Files.isDirectory(path) || nameOf(path).equals(ProjectFile.NAME);
    }

    private static boolean hasEnding(Path file, String ending) {
        return nameOf(file).toLowerCase(Locale.ROOT).endsWith(ending);
    }

    private static Optional<Path> firstSceneIn(Path folder) throws IOException {
        for (int depth = 1; depth <= SEARCH_DEPTH; depth++) {
            try (Stream<Path> scenes = Files.find(
                    folder, depth, (file, kind) -> !kind.isDirectory() && hasEnding(file, SceneFile.ENDING))) {
                Optional<Path> first = scenes.min(Comparator.naturalOrder());
                if (first.isPresent()) {
                    return first;
                }
            } catch (UncheckedIOException e) {
                throw new IOException(
                        "The folder \"" + folder + "\" cannot be searched. Open one of its scenes instead.", e);
            }
        }
        return Optional.empty();
    }
}
