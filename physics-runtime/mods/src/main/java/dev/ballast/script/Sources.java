package dev.ballast.script;

import dev.ballast.asset.AssetSource;
import dev.ballast.file.TextFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of a project's source files, by their paths within it.
 *
 * @param unreadable why each of the others could not be read
 */
record Sources(Path root, SortedMap<String, String> texts, SortedMap<String, String> unreadable) {
    private static final String ENDING = ".java";
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([^\\s;]+)\\s*;");

    static List<String> filesIn(Path root) {
        try (Stream<Path> files = Files.walk(root.resolve(Scripts.FOLDER))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(path -> path.endsWith(ENDING) && !path.contains("/."))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException noSuchFolder) {
            return List.of();
        }
    }

    static Sources read(Path root) {
        Sources sources = new Sources(root, new TreeMap<>(), new TreeMap<>());
        for (String path : filesIn(root)) {
            try (InputStream in = AssetSource.folder(root).open(path)) {
                sources.texts.put(path, TextFile.read(in).text());
            } catch (IOException e) {
                sources.unreadable.put(path, String.valueOf(e.getMessage()));
            }
        }
        return sources;
    }

    Stream<String> files() {
        return Stream.concat(texts.keySet().stream(), unreadable.keySet().stream());
    }

    /** Returns the full name of a file's public class, also where it does not compile. */
    String classOf(String path) {
        Matcher declared = PACKAGE.matcher(texts.getOrDefault(path, ""));
        return (declared.find() ? declared.group(1) + "." : "")
                + path.substring(path.lastIndexOf('/') + 1, path.length() - ENDING.length());
    }
}
