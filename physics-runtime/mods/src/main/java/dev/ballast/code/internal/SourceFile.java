package dev.ballast.code.internal;

import dev.ballast.asset.AssetSource;
import dev.ballast.file.internal.TextFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;

/** A source file as the compiler takes it. */
public final class SourceFile extends SimpleJavaFileObject {
    public final String path;
    private final String text;

    public SourceFile(String path, String text) {
        super(URI.create("script:///Source.java"), Kind.SOURCE);
        this.path = path;
        this.text = text;
    }

    @Override
    public String getName() {
        return path;
    }

    /** Stack traces take their file's name from this. */
    @Override
    public URI toUri() {
        return URI.create(
                "script:///" + URLEncoder.encode(path, StandardCharsets.UTF_8).replace("%2F", "/"));
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return wanted == Kind.SOURCE && path.endsWith("/" + simpleName + ".java");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** Returns the paths, sorted, of the Java files in one of a root's folders. This opens none of them. */
    public static List<String> pathsIn(Path root, String folder) {
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(path -> path.endsWith(Kind.SOURCE.extension) && !path.contains("/."))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException noSuchFolder) {
            return List.of();
        }
    }

    public static String textOf(Path root, String path) throws IOException {
        try (InputStream in = AssetSource.folder(root).open(path)) {
            return TextFile.read(in).text();
        }
    }
}
