package dev.ballast.cli;

import dev.ballast.file.internal.AtomicFile;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.AssetPaths;
import dev.ballast.transfer.AssetTransfer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/** Puts files where a project finds them. It never overwrites one: where a name is taken, the copy gets another. */
final class AssetCopier {
    private final Path root;
    private final Consumer<Path> onCopy;

    private final Path output;

    /** No copy takes the place of the output, which is yet to be written. */
    AssetCopier(Project target, Path output, Consumer<Path> onCopy) {
        this.output = output.toAbsolutePath().normalize();
        this.root = target.root().orElseThrow();
        this.onCopy = onCopy;
    }

    /** Returns the asset path of a model, which is copied unless it lies in the project. */
    String bringModel(Path model) throws IOException {
        return model.startsWith(root) ? AssetPaths.of(root, model) : AssetTransfer.bringModel(model, this::put);
    }

    /** Copies the assets that a scene and its prefabs name and its project has, and returns the scene that names the copies. */
    Scene bringAssetsOf(Scene scene, Project source) throws IOException {
        Path from = source.root().orElseThrow();
        if (from.equals(root)) {
            return scene;
        }
        AssetTransfer.Origin origin = path -> {
            Optional<Path> file =
                    ModSet.of(source).flatMap(mods -> mods.fileOf(path)).or(() -> existing(from, path));
            if (file.isPresent()
                    && AssetPaths.isScene(path)
                    && ModSet.of(source).isPresent()) {
                return AssetTransfer.read(source.assets()::open, path);
            }
            return file.isPresent() ? Optional.of(bytesOf(file.get())) : Optional.empty();
        };
        return new AssetTransfer(
                        source.components(),
                        origin,
                        (path, bytes) -> put(
                                AssetPaths.of(
                                        from,
                                        from.resolve(path.replaceFirst("^mod://", "from-mods/"))
                                                .normalize()),
                                bytes))
                .bring(scene);
    }

    private static Optional<Path> existing(Path folder, String path) {
        try {
            return Optional.of(folder.resolve(path).normalize())
                    .filter(file -> file.startsWith(folder) && Files.isRegularFile(file));
        } catch (InvalidPathException reportedAsProblem) {
            return Optional.empty();
        }
    }

    private static byte[] bytesOf(Path file) throws IOException {
        if (!Files.isReadable(file)) {
            throw new IOException("Cannot read " + file + ": permission is denied.");
        }
        return Files.readAllBytes(file);
    }

    String put(String wanted, byte[] bytes) throws IOException {
        String path = wanted;
        for (int number = 2; root.resolve(path).equals(output) || isTaken(root.resolve(path), bytes); number++) {
            path = AssetPaths.numbered(wanted, number);
        }
        Path copy = root.resolve(path);
        if (!Files.exists(copy)) {
            Subcommand.createFolderOf(copy);
            AtomicFile.write(copy, bytes);
            onCopy.accept(copy);
        }
        return path;
    }

    private static boolean isTaken(Path file, byte[] bytes) throws IOException {
        return Files.exists(file)
                && !(Files.isRegularFile(file)
                        && Files.size(file) == bytes.length
                        && Arrays.equals(Files.readAllBytes(file), bytes));
    }
}
