package dev.ballast.script;

import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Problem;
import dev.ballast.scene.internal.Spelling;
import dev.ballast.script.internal.ScriptComponents;
import dev.ballast.script.internal.ScriptSources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The Java files in a project's {@code scripts} folder, as they were at one moment. Each {@link Script} among them is a component, which is
 * named {@code script:} and its class's full name. It is immutable.
 */
public final class Scripts {
    private final List<ComponentType> types;
    private final Map<String, List<Problem>> missing;
    private final List<Problem> problems;

    private Scripts(List<ComponentType> types, Map<String, List<Problem>> missing, List<Problem> problems) {
        this.types = types;
        this.missing = missing;
        this.problems = problems;
    }

    /**
     * Compiles the scripts of a project that has a folder, with those of its mods, and makes one of each to learn its defaults. <b>This runs their code.</b> A file with a mistake is left out,
     * with those that use it.
     */
    public static Scripts compile(Project project) {
        ScriptSources sources = ScriptSources.of(project);
        Compilation compiled = Compilation.of(sources);
        SortedMap<String, List<Problem>> failures = new TreeMap<>(compiled.failures());
        List<ComponentType> types = new ArrayList<>();
        for (String name : compiled.bytecode().scriptNames()) {
            try {
                if (types.stream()
                        .anyMatch(type ->
                                Spelling.fold(type.name()).equals(Spelling.fold(ScriptComponents.PREFIX + name)))) {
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
        failures.forEach((file, why) -> missing.put(sources.componentOf(file), why));
        return new Scripts(
                List.copyOf(types),
                missing,
                failures.values().stream().flatMap(List::stream).distinct().toList());
    }

    /** Returns the compiler's errors, each with its file and line. */
    public List<Problem> problems() {
        return problems;
    }

    /** Returns a registry with these scripts in place of any that it had; the same one, if it has just these. */
    public ComponentRegistry addTo(ComponentRegistry registry) {
        return ScriptComponents.replace(registry, types, missing);
    }
}
