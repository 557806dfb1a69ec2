package dev.ballast.standalone;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files that Ballast runs from.
 *
 * @param javafx the jars on the module path
 * @param runtime the Java that it brought along, with JavaFX in it
 */
public record Installation(List<Path> libraries, List<Path> javafx, Optional<Path> runtime) {
    public static Installation running() {
        boolean brought = ModuleFinder.ofSystem().find("javafx.controls").isPresent();
        List<Path> libraries = pathsIn("java.class.path");
        // A command that needs no window is started without JavaFX, which then lies beside the libraries' folder.
        Stream<Path> folders = Stream.concat(
                pathsIn("jdk.module.path").stream(),
                libraries.stream()
                        .limit(1)
                        .map(jar -> jar.resolve("../../javafx").normalize()));
        return new Installation(
                libraries,
                brought
                        ? List.of()
                        : folders.flatMap(Installation::jarsIn).distinct().toList(),
                brought ? Optional.of(Path.of(System.getProperty("java.home"))) : Optional.empty());
    }

    /** Returns the command that starts Ballast again as this process was started, but with other arguments. */
    public static List<String> commandFor(List<String> arguments) {
        Stream<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> !option.matches("-(agentlib|agentpath|javaagent):.*"));
        return Stream.of(
                        Stream.of(Path.of(System.getProperty("java.home"), "bin", "java")
                                .toString()),
                        options,
                        Stream.of("-cp", System.getProperty("java.class.path"), "dev.ballast.cli.Main"),
                        arguments.stream())
                .flatMap(part -> part)
                .toList();
    }

    private static List<Path> pathsIn(String property) {
        return Stream.of(System.getProperty(property, "").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList();
    }

    private static Stream<Path> jarsIn(Path folder) {
        return Stream.ofNullable(folder.toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(file -> file.toString().endsWith(".jar"))
                .sorted();
    }
}
