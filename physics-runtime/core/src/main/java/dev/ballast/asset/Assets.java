package dev.ballast.asset;

import dev.ballast.geometry.TriangleMesh;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A project's assets, each read once and kept until it is {@linkplain #release released}. It is safe to use from any thread. */
public final class Assets {
    /** Makes something of an asset's bytes. */
    @FunctionalInterface
    public interface Decoder<T> {
        T decode(InputStream in) throws IOException;
    }

    private record Key(String path, Class<?> type) {}

    private static final Pattern PART = Pattern.compile("(?<=\\.[A-Za-z]{3,4})#[^/]*$");

    private final Map<Key, Object> decoded = new ConcurrentHashMap<>();
    private final AssetSource source;
    private final List<MeshReader> readers;
    /** When each file was last asked for, by {@link System#nanoTime}. */
    private final Map<String, Long> lastUsed = new ConcurrentHashMap<>();

    private Assets(AssetSource source, List<MeshReader> readers) {
        this.source = source;
        this.readers = readers;
    }

    /** Returns the assets of a source, read by the mesh readers on the class path. */
    public static Assets from(AssetSource source) {
        return from(
                source,
                ServiceLoader.load(MeshReader.class).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList());
    }

    /** Returns the assets of a source, whose models are read by just these readers. */
    public static Assets from(AssetSource source, List<MeshReader> readers) {
        return new Assets(source, List.copyOf(readers));
    }

    /** Returns the assets of another source, read by the same mesh readers as these. */
    public Assets withSource(AssetSource other) {
        return new Assets(other, readers);
    }

    /** Returns the path of an asset's file. That is its own, unless it names one mesh of a model, as {@code level.glb#Rock} does. */
    public static String fileOf(String path) {
        return path.indexOf('#') < 0 ? path : PART.matcher(path).replaceFirst("");
    }

    /** Returns the endings of the model files that can be read, sorted, without the dot. */
    public List<String> meshExtensions() {
        return readers.stream()
                .flatMap(reader -> reader.extensions().stream())
                .sorted()
                .toList();
    }

    /** Opens an asset's bytes; a missing one is a {@link NoSuchFileException}. */
    public InputStream open(String path) throws IOException {
        return source.open(fileOf(path));
    }

    /** Tells whether there is an asset at a path. It is opened, but not read. */
    public boolean contains(String path) {
        try {
            open(path).close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /**
     * Returns a model's triangles, reading the file the first time.
     *
     * @throws IOException with a whole sentence for the user, which names the path
     */
    public TriangleMesh mesh(String path) throws IOException {
        Key key = new Key(path, TriangleMesh.class);
        return (TriangleMesh) (use(key) instanceof TriangleMesh known ? known : keep(key, read(path)));
    }

    /** Returns an asset as a type, decoding it the first time. A failure is kept as well, so that every caller sees the same. */
    public <T> T decode(String path, Class<T> type, Decoder<T> decoder) throws IOException {
        Key key = new Key(path, type);
        Object outcome = use(key);
        if (outcome == null) {
            try (InputStream in = open(path)) {
                outcome = keep(key, decoder.decode(in));
            } catch (IOException e) {
                outcome = keep(key, e);
            }
        }
        if (outcome instanceof IOException failure) {
            throw failure;
        }
        return type.cast(outcome);
    }

    /** Tells whether {@link #decode}, or for a {@link TriangleMesh} {@link #mesh}, would answer without opening the asset. */
    public boolean isDecoded(String path, Class<?> type) {
        return decoded.containsKey(new Key(path, type));
    }

    /** Counts some paths as used now, and forgets what was read of the files that have not been used for some time. They are read again if they are asked for. */
    public void release(Collection<String> inUse, Duration idle) {
        long now = System.nanoTime();
        Set<String> kept = inUse.stream().map(Assets::fileOf).collect(Collectors.toSet());
        lastUsed.replaceAll((file, time) -> kept.contains(file) ? now : time);
        lastUsed.entrySet().removeIf(use -> !kept.contains(use.getKey()) && now - use.getValue() >= idle.toNanos());
        decoded.keySet().removeIf(key -> !lastUsed.containsKey(fileOf(key.path())));
    }

    private @Nullable Object use(Key key) {
        lastUsed.put(fileOf(key.path()), System.nanoTime());
        return decoded.get(key);
    }

    private Object keep(Key key, Object outcome) {
        lastUsed.put(fileOf(key.path()), System.nanoTime());
        return Objects.requireNonNullElse(decoded.putIfAbsent(key, outcome), outcome);
    }

    private TriangleMesh read(String path) throws IOException {
        String file = fileOf(path);
        String extension = file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        MeshReader reader = readers.stream()
                .filter(candidate -> candidate.extensions().contains(extension))
                .findFirst()
                .orElseThrow(() -> new IOException(unreadFormat(path)));
        try {
            return reader.read(path, this);
        } catch (NoSuchFileException e) {
            throw new IOException(
                    "The model \"" + path + "\" is missing. Its path counts from the project's folder.", e);
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("The model \"" + path + "\" cannot be read: " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            throw new IOException(
                    "The model \"" + path + "\" cannot be read: it needs more memory than Java has been given.", e);
        }
    }

    private String unreadFormat(String path) {
        String opening = "The model \"" + path + "\" is in a format that Ballast does not read. ";
        if (readers.isEmpty()) {
            return opening + "No mesh reader is installed: add ballast-formats to the class path.";
        }
        String formats =
                String.join(", ", meshExtensions()).toUpperCase(Locale.ROOT).replaceFirst(", (?=[^,]*$)", " or ");
        return opening + "Open it in Blender or the tool that made it, and export it as " + formats + " with Y up.";
    }
}
