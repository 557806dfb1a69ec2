package dev.ballast.script;

import dev.ballast.code.internal.ClassFile;
import dev.ballast.code.internal.Javac;
import dev.ballast.code.internal.SourceFile;
import dev.ballast.scene.Problem;
import dev.ballast.script.internal.ScriptSources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * What the compiler made of some sources.
 *
 * @param failures for each file that was left out, why
 */
record Compilation(Bytecode bytecode, Map<String, List<Problem>> failures) {
    private static final int MOST_ERRORS_OF_A_FILE = 5;

    static Compilation of(ScriptSources sources) {
        Map<String, List<Problem>> failures = new TreeMap<>();
        sources.unreadable()
                .forEach((path, why) -> failures.put(path, List.of(Problem.error(path + " cannot be read: " + why))));
        Map<String, ClassFile> classes = Map.of();
        if (!sources.texts().isEmpty()) {
            try (Javac javac = Javac.open(sources.library())) {
                List<SourceFile> guarded = new ArrayList<>();
                for (Map.Entry<String, String> source : sources.texts().entrySet()) {
                    guarded.add(LoopGuard.guard(
                            new SourceFile(source.getKey(), source.getValue()), javac.compiler(), javac.files()));
                }
                classes = compile(guarded, javac, failures);
            } catch (IOException | IllegalStateException | StackOverflowError e) {
                String reason = e instanceof IOException ? e.getMessage() : "the compiler failed with " + e + ".";
                List<Problem> why = List.of(Problem.error("The scripts were not compiled: " + reason));
                sources.texts().keySet().forEach(path -> failures.put(path, why));
            }
        }
        return new Compilation(new Bytecode(classes, sources.library().loader()), failures);
    }

    /** Leaves out the files that have errors and tries again, so that one mistake does not take every script with it. */
    private static Map<String, ClassFile> compile(
            List<SourceFile> all, Javac javac, Map<String, List<Problem>> failures) throws IOException {
        List<SourceFile> left = new ArrayList<>(all);
        while (!left.isEmpty()) {
            Javac.Outcome outcome = javac.compile(left);
            if (outcome.errors().isEmpty()) {
                return outcome.classes();
            }
            List<Problem> earlier =
                    failures.values().stream().flatMap(List::stream).distinct().toList();
            for (SourceFile file : left) {
                List<Diagnostic<? extends JavaFileObject>> errors = outcome.errors().stream()
                        .filter(each -> file.equals(each.getSource()))
                        .toList();
                // A name that is gone with a file that was left out is no mistake of this one's.
                if (!earlier.isEmpty()
                        && errors.stream()
                                .anyMatch(error -> error.getCode().startsWith("compiler.err.cant.resolve")
                                        && namesAny(error, failures.keySet()))) {
                    failures.put(file.path, earlier);
                } else if (!errors.isEmpty()) {
                    failures.put(
                            file.path,
                            errors.stream()
                                    .limit(MOST_ERRORS_OF_A_FILE)
                                    .map(error ->
                                            Problem.error(Javac.describe(error)).about("Scripts that do not compile"))
                                    .toList());
                }
            }
            if (!left.removeIf(file -> failures.containsKey(file.path))) {
                throw new IOException(Javac.describe(outcome.errors().get(0)));
            }
        }
        return Map.of();
    }

    private static boolean namesAny(Diagnostic<?> error, Set<String> paths) {
        return Stream.of(error.getMessage(Locale.ROOT).split("\\s+", -1))
                .anyMatch(word -> paths.stream().anyMatch(path -> path.endsWith("/" + word + ".java")));
    }
}
