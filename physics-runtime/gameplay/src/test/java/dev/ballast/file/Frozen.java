package dev.ballast.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The frozen project of version 1 files. */
final class Frozen {
    static final Path REPOSITORY = Path.of(System.getProperty("ballast.root"));
    static final Path FOLDER = REPOSITORY.resolve("physics-runtime/gameplay/src/test/resources/frozen/1");

    private Frozen() {}

    static List<Path> scenes() throws IOException {
        return scenesIn(FOLDER);
    }

    static List<Path> scenesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(SceneFile.ENDING))
                    .sorted()
                    .toList();
        }
    }

    static void copyTo(Path target) throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = target.resolve(FOLDER.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }
}
