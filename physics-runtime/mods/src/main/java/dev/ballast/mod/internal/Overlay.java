package dev.ballast.mod.internal;

import dev.ballast.asset.AssetSource;
import dev.ballast.code.internal.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lays the files of mods over a project's. No path leads out of the folder that it counts from, by a link either. */
record Overlay(List<Manifest> mods) {
    /** A path that a model gives for its parts has lost the second slash. */
    private static final Pattern OWN_FILE = Pattern.compile("(?i)mod:/+([^/]+)/(.*)");

    /**
     * Returns the file that a mod has for a path, if one has.
     *
     * @throws IOException with the end of a sentence, for a {@code mod://} path that leads to no file
     */
    Optional<Path> fileOf(String path) throws IOException {
        Matcher own = OWN_FILE.matcher(path);
        if (!own.matches()) {
            return mods.stream()
                    .flatMap(mod -> within(mod.folder(), Manifest.ASSETS, path).stream())
                    .reduce((earlier, later) -> later);
        }
        Manifest mod = mods.stream()
                .filter(each -> each.id().equals(own.group(1)))
                .findFirst()
                .orElseThrow(() -> new IOException("the mod " + own.group(1) + " is not loaded."));
        return Optional.of(within(mod.folder(), Manifest.ASSETS, own.group(2))
                .or(() -> within(mod.folder(), "", own.group(2)))
                .orElseThrow(() -> new IOException("the mod " + mod.id() + " has no such file in its own folder.")));
    }

    InputStream open(String path, AssetSource base) throws IOException {
        Optional<Path> file = fileOf(path);
        return file.isPresent() ? Files.newInputStream(file.get()) : base.open(path);
    }

    /** Returns the paths, sorted, that one mod has files for: its assets and its scripts. */
    static Set<String> pathsOf(Manifest mod) {
        Set<String> paths = new TreeSet<>(SourceFile.pathsIn(mod.folder(), Manifest.SCRIPTS));
        Path assets = mod.folder().resolve(Manifest.ASSETS);
        try (Stream<Path> files = Files.walk(assets)) {
            files.filter(Files::isRegularFile)
                    .map(file -> assets.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(path -> !("/" + path).contains("/."))
                    .forEach(paths::add);
            return paths;
        } catch (IOException | UncheckedIOException hasNoAssets) {
            return paths;
        }
    }

    static Optional<Path> within(Path mod, String part, String path) {
        try {
            Path root = mod.resolve(part);
            Path file = root.resolve(path).normalize();
            return Optional.of(file).filter(Files::isRegularFile).isPresent()
                            && file.startsWith(root)
                            && file.toRealPath().startsWith(mod.toRealPath())
                    ? Optional.of(file)
                    : Optional.empty();
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }
}
