package dev.ballast.code.internal;

import dev.ballast.character.CharacterController;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The JDK's compiler, with the runtime and a library to compile against. */
public final class Javac implements AutoCloseable {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-nowarn", "-implicit:none", "-source", "17", "-target", "17");

    /** A class from each library that such code may use. */
    private static final List<Class<?>> RUNTIME =
            List.of(Javac.class, Simulation.class, CharacterController.class, Vector3d.class, Nullable.class);

    /** What a run gave: the classes, or else at least one error. */
    public record Outcome(Map<String, ClassFile> classes, List<Diagnostic<? extends JavaFileObject>> errors) {}

    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;
    private final Library library;

    private Javac(JavaCompiler compiler, Library library) {
        this.compiler = compiler;
        this.library = library;
        files = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    }

    /**
     * Finds the compiler.
     *
     * @throws IOException with the end of a sentence for the user
     */
    public static Javac open(Library library) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new IOException("this Java has no compiler. Run Ballast with a JDK.");
        }
        List<Path> classPath = new ArrayList<>();
        try {
            for (Class<?> part : RUNTIME) {
                classPath.add(Path.of(
                        part.getProtectionDomain().getCodeSource().getLocation().toURI()));
            }
        } catch (URISyntaxException e) {
            throw new IOException("the runtime's own files cannot be found.", e);
        }
        classPath.addAll(library.jars());
        Javac javac = new Javac(compiler, library);
        javac.files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        javac.files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        return javac;
    }

    public JavaCompiler compiler() {
        return compiler;
    }

    public JavaFileManager files() {
        return files;
    }

    /** Compiles files, and returns their classes without the library's. */
    public Outcome compile(List<SourceFile> sources) throws IOException {
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        ClassCollector output = new ClassCollector(files);
        List<SourceFile> all =
                Stream.concat(library.sources().stream(), sources.stream()).toList();
        try {
            compiler.getTask(Writer.nullWriter(), output, said, OPTIONS, null, all)
                    .call();
        } catch (IllegalStateException | StackOverflowError e) {
            throw new IOException("the compiler failed with " + e + ".", e);
        }
        Map<String, ClassFile> own = new HashMap<>(output.classes());
        own.values()
                .removeIf(
                        compiled -> library.sources().stream().anyMatch(given -> given.path.equals(compiled.source())));
        return new Outcome(
                own, said.getDiagnostics().stream().filter(Javac::isError).toList());
    }

    public static boolean isError(Diagnostic<?> diagnostic) {
        return diagnostic.getKind() == Diagnostic.Kind.ERROR;
    }

    /** Returns an error in one line, with its file and line where it has them. */
    public static String describe(Diagnostic<? extends JavaFileObject> error) {
        String message = error.getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .filter(line -> !line.startsWith("location:"))
                .collect(Collectors.joining("; "));
        return error.getSource() == null
                ? message
                : error.getSource().getName() + ", line " + error.getLineNumber() + ": " + message;
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
