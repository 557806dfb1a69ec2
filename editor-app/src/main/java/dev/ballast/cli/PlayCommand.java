package dev.ballast.cli;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.Editor;
import dev.ballast.standalone.ProjectScenes;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Plays a scene in a window, with no editor.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PlayCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "A scene file, or a project's folder for its main scene.")
    private Path path;

    @Option(names = "--steps", paramLabel = "N", description = "Closes the window after that many steps.")
    private int steps = Integer.MAX_VALUE;

    @Override
    int run() throws IOException {
        requireSteps(steps);
        Path file = existingFile(ProjectScenes.toStartWith(path.toAbsolutePath()));
        suggestMods(path.resolve(ProjectScenes.START_MODS));
        Blueprint blueprint = load(file);
        int status = reportProblems(file, blueprint);
        Editor.play(file, blueprint, steps, plugins());
        return status;
    }
}
