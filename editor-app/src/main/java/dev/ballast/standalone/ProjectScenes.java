package dev.ballast.standalone;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.AssetPaths;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The scenes of a project as a player meets them. */
public final class ProjectScenes {
    /** In an exported project, this file holds the path of the scene to start with. */
    static final String START = ".start-scene";

    /** In an exported project, this folder holds the mods that it was exported with. */
    public static final String START_MODS = ".start-mods";

    private static final String MAIN = "main" + SceneFile.ENDING;

    private ProjectScenes() {}

    /** Returns a scene's file as it is. For a project's folder it is the scene that an export chose, or else {@code main}, or else the first. */
    public static Path toStartWith(Path path) throws IOException {
        Path root = path.endsWith(ProjectFile.NAME) ? Objects.requireNonNull(path.getParent()) : path;
        if (!Files.isDirectory(root)) {
            return path;
        }
        if (Files.isRegularFile(root.resolve(START))) {
            return root.resolve(Files.readString(root.resolve(START)));
        }
        List<Path> scenes = in(root);
        return scenes.stream()
                .min(Comparator.comparing((Path scene) -> !scene.endsWith(MAIN)).thenComparingInt(Path::getNameCount))
                .orElseThrow(() -> new IOException("There is no scene in " + path + "."));
    }

    /** Returns the ids of the backends that run a project's scenes. A prefab counts where it is placed, as that decides its world. */
    static SortedSet<String> backendsOf(Project project, Path start) throws IOException {
        Path root = project.root().orElseThrow();
        Map<Path, Scene> scenes = new HashMap<>();
        for (Path file : in(root)) {
            scenes.put(file, PatchedScene.read(file, project).scene());
        }
        Set<String> prefabs = scenes.values().stream()
                .flatMap(scene -> scene.entities().stream())
                .flatMap(entity -> project.components().assetsOf(entity).stream())
                .collect(Collectors.toSet());
        scenes.keySet().removeIf(file -> prefabs.contains(AssetPaths.of(root, file)));
        scenes.put(start, PatchedScene.read(start, project).scene());
        SortedSet<String> used = new TreeSet<>();
        for (Scene scene : scenes.values()) {
            Blueprint blueprint = Blueprint.of(scene, project);
            blueprint.bodies().stream()
                    .map(BodyPlan::dimension)
                    .distinct()
                    .flatMap(
                            world -> project
                                    .backends()
                                    .choose(world, blueprint.settings().get(PhysicsSettings.backend(world)))
                                    .stream())
                    .forEach(backend -> used.add(backend.manifest().id()));
        }
        return used;
    }

    /** Returns a project's files, sorted, but for hidden ones and those of exports. */
    static List<Path> filesIn(Path folder) throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return !inner.equals(folder) && (isHidden(inner) || PlayableFolder.isOne(inner))
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && !isHidden(file)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
                throw new IOException(
                        "Cannot read " + file + ": permission is denied, or a link leads in a circle.", cause);
            }
        });
        return found.stream().sorted().toList();
    }

    /** A scene in a project within this one is not this one's. */
    private static List<Path> in(Path root) throws IOException {
        List<Path> files = filesIn(root);
        List<Path> inner = files.stream()
                .filter(file -> file.endsWith(ProjectFile.NAME) && !file.equals(root.resolve(ProjectFile.NAME)))
                .map(file -> Objects.requireNonNull(file.getParent()))
                .toList();
        return files.stream()
                .filter(file ->
                        AssetPaths.isScene(file.toString()) && inner.stream().noneMatch(file::startsWith))
                .toList();
    }

    static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
