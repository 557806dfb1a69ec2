package dev.ballast.script;

import dev.ballast.scene.internal.Spelling;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.code.internal.Library;
import dev.ballast.code.internal.SourceFile;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Names;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.BehaviourProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The Java files in a project's {@code scripts} folder, as they were at one moment. Each {@link Script} among them is a component. It is immutable. */
public final class Scripts {
    public static final String FOLDER = "scripts";

    /** A script's component is named by this and its class's full name. */
    public static final String PREFIX = "script:";

    private final Sources sources;
    private final List<ComponentType> types;
    private final Map<String, List<Problem>> missing;
    private final List<Problem> problems;

    private Scripts(
            Sources sources, List<ComponentType> types, Map<String, List<Problem>> missing, List<Problem> problems) {
        this.sources = sources;
        this.types = types;
        this.missing = missing;
        this.problems = problems;
    }

    /** Returns the paths of a project's source files within it, sorted. This opens none of them. */
    public static List<String> filesIn(Path root) {
        return SourceFile.pathsIn(root, FOLDER);
    }

    /**
     * Compiles the scripts of a project that has a folder, with those of its mods, and makes one of each to learn its defaults. <b>This runs their code.</b> A file with a mistake is left out,
     * with those that use it.
     */
    public static Scripts compile(Project project) {
        Sources sources = sourcesOf(project);
        Compilation compiled = Compilation.of(sources);
        SortedMap<String, List<Problem>> failures = new TreeMap<>(compiled.failures());
        List<ComponentType> types = new ArrayList<>();
        for (String name : compiled.bytecode().scriptNames()) {
            try {
                if (types.stream().anyMatch(type -> Spelling.fold(type.name()).equals(Spelling.fold(PREFIX + name)))) {
                    throw new IllegalArgumentException(
                            "another script's name differs from it only in letter case or underscores.");
                }
                types.add(ScriptType.of(name, compiled.bytecode()).component());
            } catch (IllegalArgumentException unfit) {
                String file = compiled.bytecode().fileOf(name);
                failures.put(
                        file,
                        List.of(Problem.error(
                                "The script " + name + " in " + file + " cannot be used: " + unfit.getMessage())));
            }
        }
        Map<String, List<Problem>> missing = new HashMap<>();
        failures.forEach((file, why) -> missing.put(PREFIX + sources.classOf(file), why));
        return new Scripts(
                sources,
                List.copyOf(types),
                missing,
                failures.values().stream().flatMap(List::stream).distinct().toList());
    }

    /** Compiles and runs nothing. An entity that has one of the scripts keeps it, and gets this problem. */
    public static Scripts withheld(Project project, Problem why) {
        Sources sources = sourcesOf(project);
        Map<String, List<Problem>> missing = new HashMap<>();
        sources.files().forEach(file -> missing.put(PREFIX + sources.classOf(file), List.of(why)));
        return new Scripts(sources, List.of(), missing, List.of());
    }

    /** Returns the compiled scripts that some entity of a scene has. */
    public static Stream<ComponentType> inUseBy(Blueprint blueprint) {
        return blueprint.project().components().types().stream()
                .filter(type -> type.name().startsWith(PREFIX)
                        && !blueprint.idsWith(type).isEmpty());
    }

    /** Tells whether they are a project's, and its files still say the same. */
    public boolean areCurrentIn(Project project) {
        return sourcesOf(project).equals(sources);
    }

    /** Returns the file that a component's script is in, also if it does not compile. */
    public Optional<Path> fileOf(String component) {
        return types.stream()
                .filter(type -> type.name().equals(component))
                .flatMap(type -> type.role(BehaviourProvider.class).stream())
                .map(ScriptType.class::cast)
                .map(script -> script.bytecode.fileOf(script.className))
                .findFirst()
                .or(() -> sources.files()
                        .filter(file -> component.equals(PREFIX + sources.classOf(file)))
                        .findFirst())
                .map(file -> sources.homes().getOrDefault(file, sources.root()).resolve(file));
    }

    /** Tells whether there was no source file. */
    public boolean isEmpty() {
        return sources.files().findAny().isEmpty();
    }

    /** Returns the compiler's errors, each with its file and line. */
    public List<Problem> problems() {
        return problems;
    }

    /** Returns a registry with these scripts in place of any that it had; the same one, if it has just these. */
    public ComponentRegistry addTo(ComponentRegistry registry) {
        ComponentRegistry result = registry.withoutPrefix(PREFIX);
        for (ComponentType type : types) {
            result = result.with(type);
        }
        for (Map.Entry<String, List<Problem>> absent : missing.entrySet()) {
            result = result.withMissing(absent.getKey(), absent.getValue());
        }
        return result.equals(registry) ? registry : result;
    }

    private static Sources sourcesOf(Project project) {
        return Sources.read(
                project.root()
                        .orElseThrow(() -> new IllegalArgumentException("A project with no folder has no scripts.")),
                project.role(Library.class).orElse(Library.NONE));
    }
}
