package dev.ballast.cli;

import dev.ballast.file.ProjectFile;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.Project;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;

/** {@code --trust}. What the editor remembers does not count here, so that a script does the same for every user. */
final class TrustOption {
    private final Plugins plugins = Plugins.ofUser();
    private final Set<Path> answered = new HashSet<>();

    @Option(
            names = "--trust",
            description = "Lets the project's own code run: its scripts, and the jars in its backends folder.")
    private boolean trusted;

    Plugins plugins() {
        return plugins;
    }

    /** Returns the project of a path with the backends and scripts that it may use, and names what was left out. */
    Project projectOf(Path path, PrintWriter err) throws IOException {
        Project project = ProjectFile.projectOf(path);
        Path root = project.root().orElseThrow();
        plugins.trust().answerForThisRun(root, trusted);
        List<String> code = plugins.codeIn(root);
        if (answered.add(root) && !trusted && !code.isEmpty()) {
            err.println("Not loaded from " + root + ": " + String.join(", ", code)
                    + ". If you trust this project to run its code, add --trust.");
        }
        return plugins.equip(project);
    }
}
