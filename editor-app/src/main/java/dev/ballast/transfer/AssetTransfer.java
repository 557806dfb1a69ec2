package dev.ballast.transfer;

import dev.ballast.component.Prefab;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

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
    private final Origin origin;
    private final Destination destination;
    private final Map<String, String> brought = new HashMap<>();

    public AssetTransfer(ComponentRegistry registry, Origin origin, Destination destination) {
        this.registry = registry;
        this.origin = origin;
        this.destination = destination;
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
        // Noting it first ends the round of a prefab that contains itself.
        String known = brought.putIfAbsent(path, path);
        if (known != null) {
            return known;
        }
        Optional<byte[]> bytes = origin.read(path);
        String place = bytes.isEmpty()
                ? path
                : destination.put(wanted, sort.equals(Prefab.SORT) ? withItsAssets(path, bytes.get()) : bytes.get());
        brought.put(path, place);
        return place;
    }

    /** Returns a scene that names the copies made so far; the same one where no path has changed. */
    public Scene repoint(Scene start) {
        Scene scene = start;
        for (Entity entity : start.entities()) {
            Entity moved = registry.relocate(entity, (sort, path) -> brought.getOrDefault(path, path));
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
