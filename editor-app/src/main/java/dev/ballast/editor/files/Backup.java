package dev.ballast.editor.files;

import dev.ballast.file.SceneFile;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.mod.internal.ModSelection;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * All that it takes to get an unsaved document back, and its form on disk. Each file but the index is named after its
 * contents, and the index is replaced last, so a crash at any moment leaves one whole backup.
 *
 * @param sum what the scene's file held when it was last opened or saved
 * @param played the scene with the edits made in play, if there are any
 * @param settings those of a project that has no folder to keep them in
 * @param mods those that were applied, without which the scene must not be saved
 * @param held the assets that are only in memory
 */
record Backup(
        Optional<Path> file,
        Optional<Path> root,
        String sum,
        Scene authored,
        Optional<Scene> played,
        Optional<Component> settings,
        Optional<ModSelection> mods,
        Map<String, byte[]> held) {
    private static final String INDEX = "index.properties";
    private static final String ASSET = "asset:";
    private static final String DATA = ".data";

    /** Writes it in place of the one that is in a folder. Assets keep the names that an earlier call gave them. */
    void writeTo(Path folder, ComponentRegistry registry, IdentityHashMap<byte[], String> assetNames)
            throws IOException {
        Properties index = new Properties();
        file.ifPresent(path -> index.put("file", path.toString()));
        root.ifPresent(path -> index.put("root", path.toString()));
        index.put("sum", sum);
        mods.ifPresent(selection -> {
            index.put("mods", selection.folder().toString());
            index.put("modsOff", String.join("/", selection.off()));
            selection.edited().ifPresent(id -> index.put("modEdited", id));
        });
        Map<String, Optional<Scene>> scenes = Map.of(
                "authored",
                Optional.of(authored),
                "played",
                played,
                "settings",
                settings.map(Scene.empty()::withSettings));
        for (Map.Entry<String, Optional<Scene>> scene : scenes.entrySet()) {
            if (scene.getValue().isPresent()) {
                byte[] bytes =
                        SceneFile.toText(scene.getValue().get(), registry).getBytes(StandardCharsets.UTF_8);
                index.put(scene.getKey(), store(folder, nameOf(bytes), bytes));
            }
        }
        assetNames.keySet().retainAll(List.copyOf(held.values()));
        for (Map.Entry<String, byte[]> asset : held.entrySet()) {
            index.put(
                    ASSET + asset.getKey(),
                    store(folder, assetNames.computeIfAbsent(asset.getValue(), Backup::nameOf), asset.getValue()));
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        index.store(text, "Work that Ballast has put aside. Each .data file is a scene or an asset.");
        AtomicFile.write(folder.resolve(INDEX), text.toByteArray());
        removeData(folder, index.values());
    }

    static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(INDEX));
    }

    static void removeFrom(Path folder) throws IOException {
        Files.deleteIfExists(folder.resolve(INDEX));
        removeData(folder, List.of());
    }

    /** Tells what a folder holds, reading only its index. */
    static Optional<UnsavedWork> describe(Path folder) {
        try {
            Properties index = indexIn(folder);
            return Optional.of(new UnsavedWork(
                    folder,
                    pathIn(index, "file"),
                    Files.getLastModifiedTime(folder.resolve(INDEX)).toInstant(),
                    index.containsKey("played")));
        } catch (IOException holdsNone) {
            return Optional.empty();
        }
    }

    static Backup readFrom(Path folder, ComponentRegistry registry) throws IOException {
        Properties index = indexIn(folder);
        Map<String, byte[]> held = new HashMap<>();
        for (String key : index.stringPropertyNames()) {
            if (key.startsWith(ASSET)) {
                held.put(key.substring(ASSET.length()), Files.readAllBytes(folder.resolve(index.getProperty(key))));
            }
        }
        Scene authored = sceneIn(folder, index, "authored", registry)
                .orElseThrow(() -> new IOException("The work in " + folder + " is damaged."));
        return new Backup(
                pathIn(index, "file"),
                pathIn(index, "root"),
                index.getProperty("sum", ""),
                authored,
                sceneIn(folder, index, "played", registry),
                sceneIn(folder, index, "settings", registry).map(Scene::settings),
                pathIn(index, "mods")
                        .map(mods -> ModSelection.in(mods)
                                .withOff(Stream.of(
                                                index.getProperty("modsOff", "").split("/", -1))
                                        .filter(id -> !id.isEmpty())
                                        .toList())
                                .editing(Optional.ofNullable(index.getProperty("modEdited")))),
                held);
    }

    private static Optional<Scene> sceneIn(Path folder, Properties index, String key, ComponentRegistry registry)
            throws IOException {
        return index.containsKey(key)
                ? Optional.of(SceneFile.read(folder.resolve(index.getProperty(key)), registry))
                : Optional.empty();
    }

    private static Optional<Path> pathIn(Properties index, String key) {
        return Optional.ofNullable(index.getProperty(key))
                .flatMap(text -> RecentScenes.parse(text).findFirst());
    }

    private static Properties indexIn(Path folder) throws IOException {
        Properties index = new Properties();
        try (InputStream in = Files.newInputStream(folder.resolve(INDEX))) {
            index.load(in);
        } catch (IllegalArgumentException e) {
            throw new IOException("The work in " + folder + " is damaged.", e);
        }
        return index;
    }

    private static String store(Path folder, String name, byte[] bytes) throws IOException {
        if (!Files.exists(folder.resolve(name))) {
            AtomicFile.write(folder.resolve(name), bytes);
        }
        return name;
    }

    private static String nameOf(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes) + DATA;
    }

    private static void removeData(Path folder, Collection<?> kept) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "{*" + DATA + ",.ballast-*.tmp}")) {
            for (Path file : files) {
                if (!kept.contains(SceneLocation.nameOf(file))) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }
}
