package dev.ballast.cli;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.Editor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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

    @Option(
            names = "--frame",
            split = ",",
            paramLabel = "ID",
            description = "The entities to fill the view with. Default: the whole scene.")
    private List<String> framed = List.of();

    @Override
    int run() throws IOException {
        requireSteps(steps);
        if (!endsWith(picture, ".png")) {
            throw wrongUsage("The picture is a PNG file, so " + picture + " must end in .png.");
        }
        Blueprint blueprint = load(file);
        for (String id : framed) {
            if (!blueprint.scene().contains(id)) {
                throw wrongUsage("The scene has no entity with the id \"" + id + "\".");
            }
        }
        createFolderOf(picture);
        Editor.screenshot(file, picture, steps, framed, plugins());
        out().println("Wrote " + picture);
        return reportProblems(file, blueprint);
    }
}
