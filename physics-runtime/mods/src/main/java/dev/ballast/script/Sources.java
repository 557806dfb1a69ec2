package dev.ballast.script;

import dev.ballast.code.internal.Library;
import dev.ballast.code.internal.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of a project's source files, by their paths within it.
 *
 * @param homes the folder that each one's path counts from: the project's, or that of the last mod to have it
 * @param unreadable why each of the others could not be read
 */
record Sources(
        Path root,
        Library library,
        Map<String, Path> homes,
        SortedMap<String, String> texts,
        SortedMap<String, String> unreadable) {
    private static final String ENDING = ".java";
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([^\\s;]+)\\s*;");

    static Sources read(Path root, Library library) {
        Sources sources = new Sources(root, library, new HashMap<>(), new TreeMap<>(), new TreeMap<>());
        Stream.concat(Stream.of(root), library.scriptRoots().stream())
                .forEach(home ->
                        SourceFile.pathsIn(home, Scripts.FOLDER).forEach(path -> sources.homes.put(path, home)));
        sources.homes.forEach((path, home) -> {
            try {
                sources.texts.put(path, SourceFile.textOf(home, path));
            } catch (IOException e) {
                sources.unreadable.put(path, String.valueOf(e.getMessage()));
            }
        });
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
