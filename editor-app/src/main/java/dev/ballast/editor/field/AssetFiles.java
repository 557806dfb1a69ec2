package dev.ballast.editor.field;

import dev.ballast.component.Prefab;
import dev.ballast.editor.files.ProjectFolder;
import dev.ballast.file.SceneFile;
import dev.ballast.formats.internal.model.HeightMap;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import dev.ballast.terrain.Terrain;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project's files of one sort, such as "mesh", by the paths that scenes name them with. */
public record AssetFiles(Project project, Scene scene, String sort) {

    /** Returns the endings of this sort's files; none where any file will do. */
    private List<String> extensions() {
        return switch (sort) {
            case "mesh" -> project.assets().meshExtensions();
            case Terrain.IMAGE_SORT -> HeightMap.EXTENSIONS;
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
        List<String> endings = extensions();
        Predicate<String> wanted =
                name -> endings.isEmpty() || endings.stream().anyMatch(ending -> name.endsWith("." + ending));
        ModSet.of(project)
                .ifPresent(mods -> mods.paths().stream()
                        .filter(path -> wanted.test(path.toLowerCase(Locale.ROOT)))
                        .forEach(paths::add));
        if (project.root().isPresent()) {
            paths.addAll(ProjectFolder.find(project.root().get(), wanted));
        }
        return List.copyOf(paths);
    }
}
