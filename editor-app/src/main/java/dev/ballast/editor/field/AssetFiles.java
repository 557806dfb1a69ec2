package dev.ballast.editor.field;

import dev.ballast.component.Prefab;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project's files of one sort, such as "mesh", by the paths that scenes name them with. */
public record AssetFiles(Project project, Scene scene, String sort) {
    /** A scene with no project may lie in a home folder, which is too large to search whole. */
    private static final int MOST_VISITED = 50_000;

    /** Returns the endings of this sort's files; none where any file will do. */
    private List<String> extensions() {
        return switch (sort) {
            case "mesh" -> project.assets().meshExtensions();
            case Prefab.SORT -> List.of(SceneFile.ENDING.substring(1));
            default -> List.of();
        };
    }

    /** An unsaved scene holds its models in memory, so they are in no folder. */
    private Stream<String> inUse() {
        return project.components().types().stream()
                .flatMap(type -> type.properties().stream())
                .filter(property -> property.type().assetSort().equals(Optional.of(sort)))
                .flatMap(property -> scene.entities().stream().flatMap(entity -> entity.find(property).stream()))
                .map(Object::toString)
                .distinct()
                .filter(project.assets()::contains);
    }

    /** Returns the paths, sorted. Hidden and unreadable folders are passed over. */
    public List<String> list() throws IOException {
        Set<String> paths = inUse().collect(Collectors.toCollection(TreeSet::new));
        if (project.root().isEmpty()) {
            return List.copyOf(paths);
        }
        Path root = project.root().get().toRealPath();
        List<String> endings = extensions();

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
