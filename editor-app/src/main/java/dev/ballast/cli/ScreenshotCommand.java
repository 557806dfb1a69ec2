package dev.ballast.cli;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.Editor;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "screenshot", description = "Saves a picture of the editor's window with a scene in it.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ScreenshotCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "A scene file.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.png",
            description = "Where the picture goes.")
    private Path picture;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "How many steps to play first. Default: ${DEFAULT-VALUE}.")
    private int steps;

    @Override
    int run() throws IOException {
        requireSteps(steps);
        if (!endsWith(picture, ".png")) {
            throw wrongUsage("The picture is a PNG file, so " + picture + " must end in .png.");
        }
        Blueprint blueprint = load(file);
        createFolderOf(picture);
        Editor.screenshot(file, picture, steps, plugins());
        out().println("Wrote " + picture);
        return reportProblems(file, blueprint);
    }
}
