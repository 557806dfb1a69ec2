package dev.ballast.editor.files;

import dev.ballast.transfer.AssetPaths;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Searches a project's folder. */
public final class ProjectFolder {
    /** A scene with no project may lie in a home folder, which is too large to search whole. */
    private static final int MOST_VISITED = 50_000;

    private ProjectFolder() {}

    /** Returns the asset paths of the files whose names, in lower case, are wanted. Hidden and unreadable folders are passed over, and so are mods. */
    public static Set<String> find(Path folder, Predicate<String> wanted) throws IOException {
        Set<String> paths = new TreeSet<>();
        Path root = folder.toRealPath();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            private int visited;

            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return !inner.equals(root) && (isHidden(inner) || Files.exists(inner.resolve("mod.toml")))
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isHidden(file) && wanted.test(SceneLocation.nameOf(file).toLowerCase(Locale.ROOT))) {
                    paths.add(AssetPaths.of(root, file));
                }
                return ++visited < MOST_VISITED ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                return FileVisitResult.CONTINUE;
            }
        });
        return paths;
    }

    private static boolean isHidden(Path path) {
        return SceneLocation.nameOf(path).startsWith(".");
    }
}
