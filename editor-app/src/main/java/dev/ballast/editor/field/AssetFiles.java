package dev.ballast.editor.field;

import dev.ballast.project.Project;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;

/** A project's files of one sort, such as "mesh", by the paths that scenes name them with. */
record AssetFiles(Project project, String sort) {
    /** A scene with no project may lie in a home folder, which is too large to search whole. */
    private static final int MOST_VISITED = 50_000;

    /** Returns the endings of this sort's files; none where any file will do. */
    private List<String> extensions() {
        return sort.equals("mesh") ? project.assets().meshExtensions() : List.of();
    }

    /** Returns the paths, sorted. Hidden and unreadable folders are passed over. */
    List<String> list() throws IOException {
        if (project.root().isEmpty()) {
            return List.of();
        }
        Path root = project.root().get().toRealPath();
        List<String> endings = extensions();
        SortedSet<String> paths = new TreeSet<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            private int visited;

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return !folder.equals(root) && isHidden(folder)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String name = file.toString().toLowerCase(Locale.ROOT);
                if (!isHidden(file)
                        && (endings.isEmpty() || endings.stream().anyMatch(ending -> name.endsWith("." + ending)))) {
                    paths.add(pathOf(root, file));
                }
                return ++visited < MOST_VISITED ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                return FileVisitResult.CONTINUE;
            }
        });
        return List.copyOf(paths);
    }

    private static boolean isHidden(Path path) {
        return path.getFileName().toString().startsWith(".");
    }

    private static String pathOf(Path root, Path file) {
        return root.relativize(file).toString().replace('\\', '/');
    }
}
