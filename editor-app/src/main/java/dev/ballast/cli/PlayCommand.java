package dev.ballast.cli;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.Editor;
import dev.ballast.room.RoomClient;
import dev.ballast.scene.Data;
import dev.ballast.standalone.ProjectScenes;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Plays a scene, or joins a room, in a window with no editor.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PlayCommand extends Subcommand {
    @Parameters(
            paramLabel = "SCENE",
            description = "A scene file, a project's folder for its main scene, or a room's ws:// address.")
    private String scene;

    @Option(names = "--name", paramLabel = "NAME", description = "What the others in a room see you as.")
    private String name = System.getProperty("user.name", "");

    @Option(names = "--steps", paramLabel = "N", description = "Closes the window after that many steps.")
    private int steps = Integer.MAX_VALUE;

    @Override
    int run() throws IOException {
        requireSteps(steps);
        if (scene.matches("(?is)(wss?|https?):.*|.*\\?token=.*")) {
            if (steps != Integer.MAX_VALUE) {
                throw wrongUsage("--steps is for a scene of your own, not for a room.");
            }
            Editor.join(
                    RoomClient.addressIn(scene)
                            .orElseThrow(
                                    () -> wrongUsage("A room's address looks like ws://127.0.0.1:4000/room?token=…")),
                    name,
                    plugins());
            return ExitStatus.FINE;
        }
        Path path = pathOf(scene);
        Path file = existingFile(ProjectScenes.toStartWith(path.toAbsolutePath()));
        suggestMods(path.resolve(ProjectScenes.START_MODS));
        Blueprint blueprint = load(file);
        int status = reportProblems(file, blueprint);
        Editor.play(file, blueprint, steps, plugins());
        return status;
    }

    private Path pathOf(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw wrongUsage(Data.describe(typed) + " is not a path.");
        }
    }
}
