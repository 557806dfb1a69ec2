package dev.ballast.asset;

import dev.ballast.geometry.TriangleMesh;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** A project's assets, each read once. It is safe to use from any thread. */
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
    private final Map<String, TriangleMesh> meshes = new ConcurrentHashMap<>();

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

    public static Assets from(AssetSource source, List<MeshReader> readers) {
        return new Assets(source, List.copyOf(readers));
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
        TriangleMesh known = meshes.get(path);
        if (known != null) {
            return known;
        }
        TriangleMesh read = read(path);
        return Objects.requireNonNullElse(meshes.putIfAbsent(path, read), read);
    }

    /** Returns an asset as a type, decoding it the first time. A failure is kept as well, so that every caller sees the same. */
    public <T> T decode(String path, Class<T> type, Decoder<T> decoder) throws IOException {
        Key key = new Key(path, type);
        if (!decoded.containsKey(key)) {
            try (InputStream in = open(path)) {
                decoded.putIfAbsent(key, decoder.decode(in));
            } catch (IOException e) {
                decoded.putIfAbsent(key, e);
            }
        }
        Object outcome = Objects.requireNonNull(decoded.get(key));
        if (outcome instanceof IOException failure) {
            throw failure;
        }
        return type.cast(outcome);
    }

    /** Tells whether {@link #decode} would answer without opening the asset. */
    public boolean isDecoded(String path, Class<?> type) {
        return decoded.containsKey(new Key(path, type));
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
