package dev.ballast.editor.files;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.transfer.AssetPaths;
import dev.ballast.transfer.AssetTransfer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The assets of the open scene: the files in its project, those held in memory for a scene that has no file yet, and
 * the assets that it used before Save As, to which undo may lead back. Saving gathers what the scene
 * uses into its project. It is safe to use from any thread.
 */
final class AssetStore implements AssetSource {

    private final Project project;
    private final Optional<Path> root;
    private final Optional<ModSet> mods;
    private final AssetSource folder;
    private final Map<String, byte[]> held = new ConcurrentHashMap<>();

    /** Where each asset that was left behind in an earlier project lies. */
    private final Map<String, AssetSource> leftBehind = new ConcurrentHashMap<>();

    private final Set<String> used = ConcurrentHashMap.newKeySet();
    private volatile WatchedFiles watched;

    AssetStore(Project project) {
        this.project = project;
        root = project.root();
        mods = ModSet.of(project);
        AssetSource own = root.map(AssetSource::folder).orElseGet(AssetSource::none);
        folder = mods.map(applied -> applied.over(own, project.components())).orElse(own);
        watched = new WatchedFiles(this::placeOnDisk, AssetSource.none());
    }

    /** Returns the store of another project, which can still reach the assets that were used here, and no others. */
    AssetStore movedTo(Project other) {
        AssetStore next = new AssetStore(other);
        next.leftBehind.putAll(leftBehind);
        used.forEach(path -> next.leftBehind.put(path, sourceOf(path)));
        return next;
    }

    /** Returns assets of which nothing has been read yet. From now on, {@link #changedFiles} speaks of these. */
    Assets readAfresh() {
        watched = new WatchedFiles(this::placeOnDisk, this);
        return Assets.from(watched);
    }

    List<String> changedFiles() {
        return watched.changed();
    }

    @Override
    public InputStream open(String path) throws IOException {
        InputStream in = sourceOf(path).open(path);
        used.add(path);
        return in;
    }

    private AssetSource sourceOf(String path) {
        byte[] bytes = held.get(path);
        if (bytes != null) {
            return inMemory(bytes);
        }
        AssetSource earlier = leftBehind.get(path);
        return earlier == null || isInFolder(path) ? folder : earlier;
    }

    private static AssetSource inMemory(byte[] bytes) {
        return path -> new ByteArrayInputStream(bytes);
    }

    /** Returns the asset path for a model. One from outside the project is copied in, or only held in memory. */
    String admit(Path model, boolean copy) throws IOException {
        String path = bringIn(model, copy);
        used.add(path);
        return path;
    }

    private String bringIn(Path model, boolean copy) throws IOException {
        if (root.isPresent() && model.startsWith(root.get())) {
            return AssetPaths.of(root.get(), model);
        }
        return AssetTransfer.bringModel(model, (path, bytes) -> put(path, bytes, copy));
    }

    /** Stores an asset, in the folder or only in memory, and returns its path: another where a different file has the wanted one. */
    String put(String wanted, byte[] bytes, boolean copy) throws IOException {
        String path = placeFor(wanted, bytes, "");
        if (copy && !isReadOnly()) {
            copyIn(path, bytes);
        } else if (!isInFolder(path)) {
            held.put(path, bytes);
        }
        used.add(path);
        return path;
    }

    /** Gives an asset other contents, wherever it is kept. A file in an earlier project is left alone. */
    void replace(String path, byte[] bytes) throws IOException {
        if (held.containsKey(path) || !isInFolder(path)) {
            held.put(path, bytes);
        } else if (isReadOnly()) {
            throw new IOException(
                    "While mods are applied, " + path + " cannot be saved over. Choose a mod to edit in the Mods tab.");
        } else if (AssetPaths.isScene(path) && isOfAnotherThanTheEditedMod(path)) {
            PatchedScene.read(root.orElseThrow().resolve(path), project)
                    .savePatch(SceneFile.read(new ByteArrayInputStream(bytes), path, project.components()));
        } else {
            write(path, bytes);
        }
    }

    private boolean isOfAnotherThanTheEditedMod(String path) {
        return mods.flatMap(ModSet::edited)
                .filter(mod -> placeOnDisk(path)
                        .filter(file -> file.startsWith(mod.folder()))
                        .isEmpty())
                .isPresent();
    }

    /** Returns the file of an asset that is in the project's folder. */
    Optional<Path> fileOf(String path) {
        return root.filter(base -> !held.containsKey(path) && isInFolder(path) && !path.contains(":/"))
                .map(base -> base.resolve(path).normalize());
    }

    /** Returns where new prefabs go. With no project file, a scene in a subfolder would be a project of its own, and miss its assets. */
    String prefabFolder() {
        return root.filter(base -> !Files.exists(base.resolve(ProjectFile.NAME)))
                        .isPresent()
                ? ""
                : "prefabs/";
    }

    /** Holds an asset in memory under the path that it had in an earlier run. */
    void hold(String path, byte[] bytes) {
        held.put(path, bytes);
    }

    /** Returns the assets that are only in memory. */
    Map<String, byte[]> held() {
        return Map.copyOf(held);
    }

    /** Returns the paths of the assets that are in no folder of the project itself. */
    Set<String> pathsElsewhere() {
        Set<String> paths = new TreeSet<>(held.keySet());
        mods.ifPresent(applied -> paths.addAll(applied.paths()));
        return paths;
    }

    Set<String> heldPaths() {
        return Set.copyOf(held.keySet());
    }

    Optional<Path> root() {
        return root;
    }

    /**
     * Returns a transfer that copies assets into the project's folder, unless they are there. One that cannot be read
     * is left out, and stays a problem of the scene.
     *
     * @param reserved the path of a file that is about to be written, which no copy may take
     */
    AssetTransfer gathering(AssetStore from, String reserved, ComponentRegistry registry) {
        AssetTransfer.Origin origin = path -> from == this && !held.containsKey(path) && isInFolder(path)
                ? Optional.empty()
                : AssetTransfer.read(from, path);
        return new AssetTransfer(registry, origin, (path, bytes) -> {
            String place = placeFor(path, bytes, reserved);
            copyIn(place, bytes);
            leftBehind.remove(path);
            if (place.equals(path)) {
                held.remove(path);
                watched.accept(path);
            }
            return place;
        });
    }

    /** Returns the wanted path or, where a different file has that, the first numbered one that is free. */
    private String placeFor(String wanted, byte[] bytes, String reserved) {
        String path = wanted;
        for (int number = 2; path.equals(reserved) || !fits(path, bytes); number++) {
            path = AssetPaths.numbered(wanted, number);
        }
        return path;
    }

    private boolean fits(String path, byte[] bytes) {
        return Stream.of(folder, this)
                .flatMap(source -> AssetTransfer.read(source, path).stream())
                .allMatch(there -> Arrays.equals(there, bytes));
    }

    private void copyIn(String path, byte[] bytes) throws IOException {
        if (!isInFolder(path)) {
            write(path, bytes);
        }
    }

    /** While a mod is edited, what would go into the project goes into that mod. */
    private void write(String path, byte[] bytes) throws IOException {
        Path base = mods.flatMap(ModSet::edited)
                .map(mod -> mod.folder().resolve("assets"))
                .or(() -> root)
                .orElseThrow();
        Path file = base.resolve(path).normalize();
        if (!file.startsWith(base) || path.contains(":/")) {
            throw new IOException("The asset path \"" + path + "\" leads out of the project's folder.");
        }
        SceneLocation.createFolder(SceneLocation.folderOf(file));
        AtomicFile.write(file, bytes);
    }

    private boolean isReadOnly() {
        return mods.filter(applied -> applied.edited().isEmpty()).isPresent();
    }

    private Optional<Path> placeOnDisk(String path) {
        return mods.flatMap(applied -> applied.fileOf(path)).or(() -> root.map(base -> base.resolve(path)));
    }

    private boolean isInFolder(String path) {
        try {
            folder.open(path).close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
