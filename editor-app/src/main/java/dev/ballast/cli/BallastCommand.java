package dev.ballast.cli;

import dev.ballast.editor.Editor;
import dev.ballast.release.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

@Command(
        name = "ballast",
        description = "A physics scene editor. With no command, it opens the editor.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = BallastCommand.Version.class,
        sortOptions = false,
        sortSynopsis = false,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:Fine.",
            "1:The scene has errors, or compare found a difference; the result is still given.",
            "2:Wrong usage, unreadable input or a failed engine."
        },
        subcommands = {
            SimulateCommand.class,
            CompareCommand.class,
            CheckCommand.class,
            ConvertCommand.class,
            RagdollCommand.class,
            PlayCommand.class,
            ServeCommand.class,
            ExportCommand.class,
            BackendsCommand.class,
            ScreenshotCommand.class
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class BallastCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description = "A project, a scene or a file to import. Left out: the welcome page.")
    private @Nullable Path path;

    @Mixin
    private TrustOption trust;

    @Override
    public Integer call() throws IOException {
        if (path != null && !Files.exists(path)) {
            throw new ParameterException(
                    spec.commandLine(), mistypedCommand().orElse("There is no file or folder " + path + "."));
        }
        trust.prepareEditor(path);
        Editor.open(path, trust.plugins());
        trust.plugins().mods().stop();
        return ExitStatus.FINE;
    }

    /** Explains a PATH that is a bare word and names no file. */
    Optional<String> mistypedCommand() {
        return Optional.ofNullable(path)
                .filter(word -> word.toString().matches("\\p{Alpha}+") && !Files.exists(word))
                .map(word -> "\"" + word + "\" is neither a file nor a command. The commands are "
                        + String.join(", ", spec.subcommands().keySet()) + ".");
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {Release.title()};
        }
    }
}
