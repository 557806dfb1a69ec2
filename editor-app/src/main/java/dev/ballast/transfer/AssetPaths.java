package dev.ballast.transfer;

import dev.ballast.component.Prefab;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Converts between files and the paths by which a project's scenes name them. */
public final class AssetPaths {
    private AssetPaths() {}

    /** Returns the asset path of a file within a project's folder. */
    public static String of(Path root, Path file) {
        return root.relativize(file).toString().replace('\\', '/');
    }

    public static boolean isScene(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(SceneFile.ENDING);
    }

    /** Returns a path with a number before its ending: "level-2.obj", "door-2.scene.json". */
    public static String numbered(String path, int number) {
        return path.replaceFirst("(?i)(\\.scene\\.json|\\.[^./]*)?$", "-" + number + "$1");
    }

    /** Returns a file's name without its folder and its ending. */
    public static String stem(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replaceFirst("(?i)(?<=.)(\\.scene\\.json|\\.[^.]*)$", "");
    }

    /**
     * Refuses a scene that would contain itself if it were saved in a file, however deep among its prefabs. Those that
     * cannot be read are passed over.
     */
    public static void refuseLoop(Scene scene, Path file, Project project) throws IOException {
        Optional<String> own = project.root().filter(file::startsWith).map(root -> of(root, file));
        if (own.isPresent()) {
            refuseLoop(scene, own.get(), project);
        }
    }

    public static void refuseLoop(Scene scene, String path, Project project) throws IOException {
        Optional<String> chain = chainTo(path, scene, project, new HashSet<>());
        if (chain.isPresent()) {
            throw new IOException("\"" + path + "\" would contain itself: " + path + " → " + chain.get() + ".");
        }
    }

    private static Optional<String> chainTo(String target, Scene scene, Project project, Set<String> seen) {
        Set<String> prefabs = new TreeSet<>();
        scene.entities()
                .forEach(entity -> project.components().relocate(entity, (sort, path) -> {
                    if (sort.equals(Prefab.SORT) && seen.add(path)) {
                        prefabs.add(path);
                    }
                    return path;
                }));
        if (prefabs.contains(target)) {
            return Optional.of(target);
        }
        return prefabs.stream()
                .flatMap(path ->
                        chainTo(target, readOrEmpty(path, project), project, seen)
                                .map(rest -> path + " → " + rest)
                                .stream())
                .findFirst();
    }

    private static Scene readOrEmpty(String path, Project project) {
        try {
            return SceneFile.in(project).scene(path);
        } catch (IOException reportedAsProblem) {
            return Scene.empty();
        }
    }
}
