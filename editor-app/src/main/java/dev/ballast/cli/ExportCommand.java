package dev.ballast.cli;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.standalone.Installation;
import dev.ballast.standalone.PlayableFolder;
import dev.ballast.standalone.ProjectScenes;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Writes a folder that plays a project, with only the engines that it uses.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "PROJECT", description = "A project's folder, or the scene in it to start with.")
    private Path path;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "A new or empty folder, or an earlier export.")
    private Path folder;

    @Override
    int run() throws IOException {
        Path scene = existingFile(ProjectScenes.toStartWith(path.toAbsolutePath()));
        Blueprint blueprint = load(scene);
        out().println(PlayableFolder.write(blueprint.project(), scene, plugins(), Installation.running(), folder)
                .summary());
        return reportProblems(scene, blueprint);
    }
}
