package dev.ballast.cli;

import dev.ballast.file.AtomicFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Puts files where a project finds them. It never overwrites one: where a name is taken, the copy gets another. */
final class AssetCopier {
    private final Path root;
    private final Consumer<Path> onCopy;
    private final Map<Path, String> brought = new HashMap<>();

    AssetCopier(Project target, Consumer<Path> onCopy) {
        this.root = target.root().orElseThrow();
        this.onCopy = onCopy;
    }

    /** Returns the asset path of a model, which is copied unless it lies in the project. */
    String bringModel(Path model) throws IOException {
        return model.startsWith(root)
                ? assetPath(model)
                : copy(model, root.resolve("models").resolve(model.getFileName()));
    }

    /** Copies the assets that a scene names and its project has, and returns the scene that names the copies. */
    Scene bringAssetsOf(Scene scene, Project source) throws IOException {
        Path from = source.root().orElseThrow();
        if (from.equals(root)) {
            return scene;
        }
        List<Property<?>> assetKeys = source.components().types().stream()
                .flatMap(type -> type.properties().stream())
                .filter(property -> property.type().kind() == ValueType.Kind.ASSET)
                .toList();
        Scene result = scene;
        for (Entity entity : scene.entities()) {
            for (Property<?> key : assetKeys) {
                Optional<Path> file = entity.find(key).flatMap(path -> existing(from, path.toString()));
                if (file.isPresent()) {
                    String path = copy(file.get(), root.resolve(from.relativize(file.get())));
                    result = result.update(entity.id(), old -> old.withData(key.component(), key.key(), path));
                }
            }
        }
        return result;
    }

    private static Optional<Path> existing(Path folder, String path) {
        try {
            return Optional.of(folder.resolve(path).normalize())
                    .filter(file -> file.startsWith(folder) && Files.isRegularFile(file));
        } catch (InvalidPathException reportedAsProblem) {
            return Optional.empty();
        }
    }

    private String copy(Path file, Path wanted) throws IOException {
        String known = brought.get(file);
        if (known != null) {
            return known;
        }
        if (!Files.isReadable(file)) {
            throw new IOException("Cannot read " + file + ": permission is denied.");
        }
        Path copy = wanted;
        for (int number = 2; Files.exists(copy) && !hasSameBytes(file, copy); number++) {
            copy = wanted.resolveSibling(
                    wanted.getFileName().toString().replaceFirst("(\\.[^.]*)?$", "-" + number + "$1"));
        }
        if (!Files.exists(copy)) {
            Subcommand.createFolderOf(copy);
            AtomicFile.write(copy, Files.readAllBytes(file));
            onCopy.accept(copy);
        }
        brought.put(file, assetPath(copy));
        return assetPath(copy);
    }

    private static boolean hasSameBytes(Path file, Path other) throws IOException {
        return Files.isRegularFile(other) && Files.mismatch(file, other) < 0;
    }

    private String assetPath(Path file) {
        return root.relativize(file).toString().replace('\\', '/');
    }
}
