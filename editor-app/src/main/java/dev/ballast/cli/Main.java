package dev.ballast.cli;

import dev.ballast.simulation.SimulationException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Where Ballast starts. Results go to standard output, and all else to standard error. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.getProperties().putIfAbsent("java.util.logging.SimpleFormatter.format", "%5$s%6$s%n");
        NativeFolders.prepare();
        System.exit(run(
                new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                args));
    }

    /** Runs a command and returns its exit status. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        try {
            return new CommandLine(new BallastCommand())
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler((wrong, unused) -> refuse(err, usageMessage(wrong)))
                    .setExecutionExceptionHandler((failure, command, parsed) -> {
                        if (failure instanceof IOException || failure instanceof SimulationException) {
                            return refuse(err, failure.getMessage());
                        }
                        throw failure;
                    })
                    .execute(args);
        } catch (OutOfMemoryError e) {
            return refuse(err, "There is not enough memory. Give Java more, as with JDK_JAVA_OPTIONS=-Xmx8g.");
        } finally {
            out.flush();
            err.flush();
        }
    }

    static int refuse(PrintWriter err, @Nullable String message) {
        err.println("ballast: " + message);
        return ExitStatus.REFUSED;
    }

    private static String usageMessage(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        String message = String.valueOf(wrong.getMessage());
        if (wrong instanceof UnmatchedArgumentException && command.getCommand() instanceof BallastCommand root) {
            message = root.mistypedCommand().orElse(message);
        }
        return message + (message.endsWith(".") ? "" : ".") + " See \""
                + command.getCommandSpec().qualifiedName() + " --help\".";
    }
}
