package dev.ballast.editor.files;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.file.AtomicFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The assets of the open scene: the files in its project, models held in memory for a scene that has no file yet, and
 * the assets that it used before Save As, to which undo may lead back. Saving gathers what the scene
 * uses into its project. It is safe to use from any thread.
 */
final class AssetStore implements AssetSource {
    private static final String MODELS = "models/";

    private final Optional<Path> root;
    private final AssetSource folder;
    private final Map<String, byte[]> held = new ConcurrentHashMap<>();

    /** Where each asset that was left behind in an earlier project lies. */
    private final Map<String, AssetSource> leftBehind = new ConcurrentHashMap<>();

    private final Set<String> used = ConcurrentHashMap.newKeySet();
    private volatile WatchedFiles watched;

    AssetStore(Optional<Path> root) {
        this.root = root;
        folder = root.map(AssetSource::folder).orElseGet(AssetSource::none);
        watched = new WatchedFiles(root, AssetSource.none());
    }

    /** Returns the store of another project, which can still reach the assets that were used here, and no others. */
    AssetStore movedTo(Optional<Path> newRoot) {
        AssetStore next = new AssetStore(newRoot);
        next.leftBehind.putAll(leftBehind);
        used.forEach(path -> next.leftBehind.put(path, sourceOf(path)));
        return next;
    }

    /** Returns assets of which nothing has been read yet. From now on, {@link #changedFiles} speaks of these. */
    Assets readAfresh() {
        watched = new WatchedFiles(root, this);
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
            return root.get()
                    .relativize(model)
                    .toString()
                    .replace(model.getFileSystem().getSeparator(), "/");
        }
        byte[] bytes = Files.readAllBytes(model);
        String path = placeFor(MODELS + SceneLocation.nameOf(model), bytes);
        if (copy) {
            copyIn(path, bytes);
        } else {
            held.put(path, bytes);
        }
        return path;
    }

    /**
     * Copies assets into the project's folder, unless they are there. One that cannot be read is left out, and stays a
     * problem of the scene.
     *
     * @return the new paths of those whose own was taken by a different file
     */
    Map<String, String> gather(Collection<String> paths, AssetStore from) throws IOException {
        Map<String, String> moved = new TreeMap<>();
        for (String path : paths) {
            boolean inPlace = from == this && !held.containsKey(path) && isInFolder(path);
            Optional<byte[]> bytes = inPlace ? Optional.empty() : read(from, path);
            if (bytes.isPresent()) {
                String place = placeFor(path, bytes.get());
                copyIn(place, bytes.get());
                leftBehind.remove(path);
                if (place.equals(path)) {
                    held.remove(path);
                    watched.accept(path);
                } else {
                    moved.put(path, place);
                }
            }
        }
        return moved;
    }

    /** Returns the wanted path or, where a different file has that, the first numbered one that is free. */
    private String placeFor(String wanted, byte[] bytes) {
        String path = wanted;
        for (int number = 2; !fits(path, bytes); number++) {
            path = wanted.replaceFirst("(\\.[^./]*)?$", "-" + number + "$1");
        }
        return path;
    }

    private boolean fits(String path, byte[] bytes) {
        return Stream.of(folder, this)
                .flatMap(source -> read(source, path).stream())
                .allMatch(there -> Arrays.equals(there, bytes));
    }

    private void copyIn(String path, byte[] bytes) throws IOException {
        Path base = root.orElseThrow();
        Path file = base.resolve(path).normalize();
        if (!file.startsWith(base)) {
            throw new IOException("The asset path \"" + path + "\" leads out of the project's folder.");
        }
        if (!Files.isRegularFile(file)) {
            SceneLocation.createFolder(SceneLocation.folderOf(file));
            AtomicFile.write(file, bytes);
        }
    }

    private boolean isInFolder(String path) {
        try {
            folder.open(path).close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static Optional<byte[]> read(AssetSource source, String path) {
        try (InputStream in = source.open(path)) {
            return Optional.of(in.readAllBytes());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
