package dev.ballast.script.internal;

import dev.ballast.code.internal.Library;
import dev.ballast.code.internal.SourceFile;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
public record ScriptSources(
        Path root,
        Library library,
        Map<String, Path> homes,
        SortedMap<String, String> texts,
        SortedMap<String, String> unreadable) {
    public static final String FOLDER = "scripts";

    private static final String ENDING = ".java";
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([^\\s;]+)\\s*;");

    /** Returns the paths of a project's source files within it, sorted. This opens none of them. */
    public static List<String> filesIn(Path root) {
        return SourceFile.pathsIn(root, FOLDER);
    }

    /** Reads those of a project that has a folder, and those of its mods. */
    public static ScriptSources of(Project project) {
        Path root = project.root()
                .orElseThrow(() -> new IllegalArgumentException("A project with no folder has no scripts."));
        Library library = project.role(Library.class).orElse(Library.NONE);
        ScriptSources sources = new ScriptSources(root, library, new HashMap<>(), new TreeMap<>(), new TreeMap<>());
        Stream.concat(Stream.of(root), library.scriptRoots().stream())
                .forEach(home -> filesIn(home).forEach(path -> sources.homes.put(path, home)));
        sources.homes.forEach((path, home) -> {
            try {
                sources.texts.put(path, SourceFile.textOf(home, path));
            } catch (IOException e) {
                sources.unreadable.put(path, String.valueOf(e.getMessage()));
            }
        });
        return sources;
    }

    public boolean isEmpty() {
        return homes.isEmpty();
    }

    /** Returns a registry with none of them. An entity that has one of the scripts keeps it, and gets this problem. */
    public ComponentRegistry withheldFrom(ComponentRegistry registry, Problem why) {
        Map<String, List<Problem>> missing = new HashMap<>();
        files().forEach(file -> missing.put(componentOf(file), List.of(why)));
        return ScriptComponents.replace(registry, List.of(), missing);
    }

    /** Returns the file that a component's script is in, also if it does not compile. */
    public Optional<Path> fileOf(String component, ComponentRegistry registry) {
        return registry.find(component)
                .flatMap(type -> type.role(ScriptComponents.Origin.class))
                .map(ScriptComponents.Origin::file)
                .or(() -> files().filter(file -> component.equals(componentOf(file)))
                        .findFirst())
                .map(file -> homes.getOrDefault(file, root).resolve(file));
    }

    private Stream<String> files() {
        return Stream.concat(texts.keySet().stream(), unreadable.keySet().stream());
    }

    /** Returns the name of the component of a file's public class, also where it does not compile. */
    public String componentOf(String path) {
        Matcher declared = PACKAGE.matcher(texts.getOrDefault(path, ""));
        return ScriptComponents.PREFIX
                + (declared.find() ? declared.group(1) + "." : "")
                + path.substring(path.lastIndexOf('/') + 1, path.length() - ENDING.length());
    }
}
