package dev.ballast.editor.files;

import dev.ballast.asset.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Opens assets, and notes how each one's file stood the first time, so as to tell later which have changed. */
final class WatchedFiles implements AssetSource {

    private final Function<String, Optional<Path>> files;
    private final AssetSource source;
    private final Map<String, Optional<FileStamp>> seen = new ConcurrentHashMap<>();

    WatchedFiles(Function<String, Optional<Path>> files, AssetSource source) {
        this.files = files;
        this.source = source;
    }

    @Override
    public InputStream open(String path) throws IOException {
        seen.computeIfAbsent(path, this::stampOf);
        return source.open(path);
    }

    /** Returns the paths whose files have changed, come or gone. It reads none of them. */
    List<String> changed() {
        return seen.keySet().stream()
                .filter(path -> !stampOf(path).equals(seen.get(path)))
                .sorted()
                .toList();
    }

    /** Notes a file that the editor itself has written, with the contents that its path had already. */
    void accept(String path) {
        seen.computeIfPresent(path, (key, old) -> stampOf(path));
    }

    private Optional<FileStamp> stampOf(String path) {
        try {
            return files.apply(path).flatMap(FileStamp::of);
        } catch (InvalidPathException missing) {
            return Optional.empty();
        }
    }
}
