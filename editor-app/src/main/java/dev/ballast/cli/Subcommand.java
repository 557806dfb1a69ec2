package dev.ballast.cli;

import dev.ballast.backend.Backend;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.SceneFile;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import dev.ballast.transfer.ImportSource;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the commands share. Each returns its {@link ExitStatus}, and throws an {@link IOException} for unreadable input. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TrustOption trust;

    /** Does the command's work, and returns its exit status. */
    abstract int run() throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        Optional.ofNullable(spec.commandLine().getParent())
                .flatMap(ballast ->
                        ballast.getParseResult().matchedOptions().stream().findFirst())
                .ifPresent(early -> {
                    throw wrongUsage("Put " + early.longestName() + " after \"" + spec.name() + "\".");
                });
        try {
            return run();
        } finally {
            plugins().mods().stop();
        }
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    final ParameterException wrongUsage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    final void requireSteps(int steps) {
        if (steps < 0) {
            throw wrongUsage("--steps must be 0 or more, not " + steps + ".");
        }
    }

    /** Tells of a scene's problems beside a result that is a file, and returns the exit status. */
    final int reportProblems(Path file, Blueprint blueprint) {
        List<Problem> problems = blueprint.problems();
        problems.forEach(problem -> err().println(ProblemReport.line(file, blueprint.scene(), problem)));
        return ExitStatus.of(problems);
    }

    final Plugins plugins() {
        return trust.plugins();
    }

    final Project projectOf(Path path) throws IOException {
        return trust.projectOf(path, err());
    }

    final Blueprint load(Path file) throws IOException {
        PatchedScene read = read(file, projectOf(file));
        return Blueprint.of(read.scene(), read.project());
    }

    final void suggestMods(Path folder) {
        trust.suggestMods(folder);
    }

    static PatchedScene read(Path file, Project project) throws IOException {
        boolean model =
                project.assets().meshExtensions().stream().anyMatch(extension -> endsWith(file, "." + extension));
        if (model || (ImportSource.hasLevelEnding(file.toString()) && !ImportSource.isScene(file))) {
            throw new IOException(file + (model ? " is a model" : " is another tool's file")
                    + ", not a scene. Make a scene of it with \"ballast convert " + file + " NAME" + SceneFile.ENDING
                    + "\".");
        }
        return PatchedScene.read(file, project);
    }

    /** Returns the absolute path of a file that must be there. */
    static Path existingFile(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("Cannot read " + file + ": there is no such file.");
        }
        return file.toAbsolutePath().normalize();
    }

    static String stemOf(Path file) {
        return file.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    static boolean endsWith(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    static void createFolderOf(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        try {
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new IOException(
                    "Cannot create the folder " + folder + ": a file is in the way, or permission is denied.", e);
        }
    }

    /** Returns the id of the engine that the user typed, in any letter case. */
    final String installed(String typed, String sort, List<Backend> candidates) {
        List<String> ids =
                candidates.stream().map(backend -> backend.manifest().id()).toList();
        return ids.stream()
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> wrongUsage("There is no " + sort + " \"" + typed + "\". "
                        + (ids.isEmpty() ? "None is installed." : "Choose from " + String.join(", ", ids) + ".")));
    }
}
