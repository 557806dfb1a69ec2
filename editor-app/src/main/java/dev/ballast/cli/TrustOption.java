package dev.ballast.cli;

import dev.ballast.file.ProjectFile;
import dev.ballast.mod.internal.ModSelection;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.Project;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --trust} and {@code --mods}. What the editor remembers does not count here, so that a script does the same for every user. */
final class TrustOption {
    private final Plugins plugins = Plugins.ofUser();
    private final Set<Path> answered = new HashSet<>();

    @Option(
            names = "--trust",
            description = "Lets the code of the project and the mods run: scripts, sources and jars.")
    private boolean trusted;

    @Option(names = "--mods", paramLabel = "DIR", description = "Applies the mods in that folder.")
    private @Nullable Path modFolder;

    @Option(names = "--without-mod", paramLabel = "ID", description = "Leaves one of those mods out. May be repeated.")
    private List<String> off = new ArrayList<>();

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
        return plugins.equip(plugins.mods().addTo(project, mods(err)));
    }

    /** Takes a folder of mods, unless the user has named one. */
    void suggestMods(Path folder) {
        modFolder = modFolder == null && Files.isDirectory(folder) ? folder : modFolder;
    }

    /** Sets a window's first scene up. Unlike the other commands, the editor asks about code that was not trusted here. */
    void prepareEditor(@Nullable Path path) throws IOException {
        Optional<ModSelection> selection = selection();
        plugins.mods().setFirst(selection);
        if (trusted) {
            selection.ifPresent(chosen -> plugins.trust().answerForThisRun(chosen.folder(), true));
        }
        if (trusted && path != null) {
            ProjectFile.projectOf(path).root().ifPresent(root -> plugins.trust().answerForThisRun(root, true));
        }
    }

    private Optional<ModSelection> mods(PrintWriter err) throws IOException {
        Optional<ModSelection> selection = selection();
        selection.ifPresent(chosen -> plugins.trust().answerForThisRun(chosen.folder(), trusted));
        if (selection.isPresent()
                && !trusted
                && answered.add(selection.get().folder())
                && !selection.get().codeFiles().isEmpty()) {
            err.println("The code of the mods in " + selection.get().folder()
                    + " is not loaded. If you trust them to run it, add --trust.");
        }
        plugins.mods().setFirst(selection);
        return selection;
    }

    private Optional<ModSelection> selection() throws IOException {
        if (modFolder != null && !Files.isDirectory(modFolder)) {
            throw new IOException("There is no folder of mods at " + modFolder + ".");
        }
        if (modFolder == null && !off.isEmpty()) {
            throw new IOException("--without-mod needs --mods.");
        }
        return Optional.ofNullable(modFolder)
                .map(folder -> ModSelection.in(folder).withOff(off));
    }
}
