package dev.ballast.script;

import dev.ballast.character.CharacterController;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler made of some sources.
 *
 * @param failures for each file that was left out, why
 */
record Compilation(Bytecode bytecode, Map<String, List<Problem>> failures) {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-nowarn", "-implicit:none", "-source", "17", "-target", "17");
    private static final int MOST_ERRORS_OF_A_FILE = 5;

    /** A class from each library that a script may use. */
    private static final List<Class<?>> LIBRARIES =
            List.of(Script.class, Simulation.class, CharacterController.class, Vector3d.class, Nullable.class);

    static Compilation of(Sources sources) {
        Map<String, List<Problem>> failures = new TreeMap<>();
        sources.unreadable()
                .forEach((path, why) -> failures.put(path, List.of(Problem.error(path + " cannot be read: " + why))));
        JavaCompiler compiler = sources.texts().isEmpty() ? null : ToolProvider.getSystemJavaCompiler();
        String reason = "this Java has no compiler. Run Ballast with a JDK.";
        if (compiler != null) {
            try (StandardJavaFileManager files =
                    compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
                files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath());
                files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
                List<SourceFile> guarded = new ArrayList<>();
                for (Map.Entry<String, String> source : sources.texts().entrySet()) {
                    guarded.add(LoopGuard.guard(new SourceFile(source.getKey(), source.getValue()), compiler, files));
                }
                return new Compilation(compile(guarded, compiler, files, failures), failures);
            } catch (IOException | URISyntaxException | IllegalStateException | StackOverflowError e) {
                reason = "the compiler failed with " + e + ".";
            }
        }
        List<Problem> why = List.of(Problem.error("The scripts were not compiled: " + reason));
        sources.texts().keySet().forEach(path -> failures.put(path, why));
        return new Compilation(new Bytecode(Map.of()), failures);
    }

    static boolean isError(Diagnostic<?> diagnostic) {
        return diagnostic.getKind() == Diagnostic.Kind.ERROR;
    }

    /** Leaves out the files that have errors and tries again, so that one mistake does not take every script with it. */
    private static Bytecode compile(
            List<SourceFile> all,
            JavaCompiler compiler,
            StandardJavaFileManager files,
            Map<String, List<Problem>> failures)
            throws IOException {
        List<SourceFile> left = new ArrayList<>(all);
        while (!left.isEmpty()) {
            DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
            ClassCollector output = new ClassCollector(files);
            if (compiler.getTask(Writer.nullWriter(), output, said, OPTIONS, null, left)
                    .call()) {
                return output.bytecode();
            }
            List<Problem> earlier =
                    failures.values().stream().flatMap(List::stream).distinct().toList();
            for (SourceFile file : left) {
                List<Diagnostic<? extends JavaFileObject>> errors = said.getDiagnostics().stream()
                        .filter(each -> isError(each) && file.equals(each.getSource()))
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
                                    .map(error -> problemOf(file, error))
                                    .toList());
                }
            }
            if (!left.removeIf(file -> failures.containsKey(file.path))) {
                throw new IOException(String.valueOf(said.getDiagnostics()));
            }
        }
        return new Bytecode(Map.of());
    }

    private static boolean namesAny(Diagnostic<?> error, Set<String> paths) {
        return Stream.of(error.getMessage(Locale.ROOT).split("\\s+", -1))
                .anyMatch(word -> paths.stream().anyMatch(path -> path.endsWith("/" + word + ".java")));
    }

    private static Problem problemOf(SourceFile file, Diagnostic<?> error) {
        String message = error.getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .filter(line -> !line.startsWith("location:"))
                .collect(Collectors.joining("; "));
        return Problem.error(file.path + ", line " + error.getLineNumber() + ": " + message)
                .about("Scripts that do not compile");
    }

    private static List<Path> classPath() throws URISyntaxException {
        List<Path> paths = new ArrayList<>();
        for (Class<?> library : LIBRARIES) {
            paths.add(Path.of(
                    library.getProtectionDomain().getCodeSource().getLocation().toURI()));
        }
        return paths;
    }
}
