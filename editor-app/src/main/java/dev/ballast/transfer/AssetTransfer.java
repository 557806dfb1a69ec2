package dev.ballast.transfer;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.component.Prefab;
import dev.ballast.file.SceneFile;
import dev.ballast.formats.internal.copy.ModelFiles;
import dev.ballast.formats.internal.model.HeightMap;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Brings assets somewhere else, each prefab after the assets that it names in turn. Any of them may get another path there. */
public final class AssetTransfer {
    /** Where assets come from. */
    @FunctionalInterface
    public interface Origin {
        /** Returns an asset's bytes; nothing for one that is to be left as it is named. */
        Optional<byte[]> read(String path) throws IOException;
    }

    /** Where assets go. */
    @FunctionalInterface
    public interface Destination {
        /** Stores an asset and returns its path, which is another where a different file has the wanted one. */
        String put(String wanted, byte[] bytes) throws IOException;
    }

    private final ComponentRegistry registry;
    private final Predicate<String> mayBeNamed;
    private final Origin origin;
    private final Destination destination;
    private final Map<String, String> brought = new HashMap<>();

    public AssetTransfer(ComponentRegistry registry, Origin origin, Destination destination) {
        this(registry, path -> true, origin, destination);
    }

    /** Makes a transfer that brings, of the assets that scenes name, only some. */
    public AssetTransfer(
            ComponentRegistry registry, Predicate<String> mayBeNamed, Origin origin, Destination destination) {
        this.mayBeNamed = mayBeNamed;
        this.registry = registry;
        this.origin = origin;
        this.destination = destination;
    }

    /** Brings a model from outside any project into the folder for models, with the files that it names, and returns its path. */
    public static String bringModel(Path file, Destination destination) throws IOException {
        AssetSource folder =
                AssetSource.folder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        String name = String.valueOf(file.getFileName());
        if (Files.exists(file) && !Files.isReadable(file)) {
            throw new IOException("Cannot read " + file + ": permission is denied.");
        }
        boolean isImage = HeightMap.EXTENSIONS.stream()
                .anyMatch(ending -> name.toLowerCase(Locale.ROOT).endsWith("." + ending));
        return put(
                name,
                (isImage ? "images/" : "models/") + name,
                Files.readAllBytes(file),
                path -> read(folder, path),
                destination);
    }

    /** Returns an asset's bytes, unless it cannot be read. */
    public static Optional<byte[]> read(AssetSource source, String path) {
        try (InputStream in = source.open(path)) {
            return Optional.of(in.readAllBytes());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static String put(String path, String wanted, byte[] bytes, Origin origin, Destination destination)
            throws IOException {
        ModelFiles.Copier copier = (part, place) -> {
            Optional<byte[]> content = origin.read(part);
            return content.isEmpty() ? Optional.empty() : Optional.of(destination.put(place, content.get()));
        };
        return destination.put(wanted, Model.isGltf(path) ? ModelFiles.moved(bytes, path, wanted, copier) : bytes);
    }

    /** Brings all that a scene names, and returns the scene that names the copies. */
    public Scene bring(Scene scene) throws IOException {
        Map<String, String> sorts = new TreeMap<>();
        scene.entities()
                .forEach(entity -> registry.relocate(entity, (sort, path) -> {
                    sorts.put(path, sort);
                    return path;
                }));
        for (Map.Entry<String, String> asset : sorts.entrySet()) {
            bring(asset.getValue(), asset.getKey(), asset.getKey());
        }
        return repoint(scene);
    }

    /** Brings one asset of a sort, and returns its new path. */
    public String bring(String sort, String path, String wanted) throws IOException {
        String file = Assets.fileOf(path);
        if (!file.equals(path)) {
            return bring(sort, file, Assets.fileOf(wanted)) + path.substring(file.length());
        }
        // Noting it first ends the round of a prefab that contains itself.
        String known = brought.putIfAbsent(path, path);
        if (known != null) {
            return known;
        }
        Optional<byte[]> bytes = mayBeNamed.test(path) ? origin.read(path) : Optional.empty();
        String place = bytes.isEmpty()
                ? path
                : put(
                        path,
                        wanted.replaceFirst("^mod:/+", "from-mods/"),
                        sort.equals(Prefab.SORT) ? withItsAssets(path, bytes.get()) : bytes.get(),
                        origin,
                        destination);
        brought.put(path, place);
        return place;
    }

    /** Returns a scene that names the copies made so far; the same one where no path has changed. */
    public Scene repoint(Scene start) {
        Scene scene = start;
        for (Entity entity : start.entities()) {
            Entity moved = registry.relocate(entity, (sort, path) -> {
                String file = Assets.fileOf(path);
                return brought.getOrDefault(file, file) + path.substring(file.length());
            });
            scene = scene.replace(moved);
        }
        return scene;
    }

    /** A prefab keeps its bytes, and so its comments, unless a path in it has to change. */
    private byte[] withItsAssets(String path, byte[] bytes) throws IOException {
        Scene prefab;
        try {
            prefab = SceneFile.read(new ByteArrayInputStream(bytes), path, registry);
        } catch (IOException staysAProblemOfTheScene) {
            return bytes;
        }
        Scene moved = bring(prefab);
        return moved == prefab ? bytes : SceneFile.toText(moved, registry).getBytes(StandardCharsets.UTF_8);
    }
}
