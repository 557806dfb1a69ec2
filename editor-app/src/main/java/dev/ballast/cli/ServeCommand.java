package dev.ballast.cli;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.room.RoomServer;
import dev.ballast.room.SceneRoom;
import dev.ballast.room.ServerOptions;
import dev.ballast.standalone.ProjectScenes;
import dev.ballast.transfer.AssetPaths;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "serve", description = "Hosts a scene as a room that others join, and prints its address.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ServeCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "A scene file, or a project's folder for its main scene.")
    private Path path;

    @Option(names = "--port", paramLabel = "N", description = "The port to listen on. Left out: a free one.")
    private int port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen; 0.0.0.0 lets other computers in. Left out: this computer alone.")
    private @Nullable InetAddress host;

    @Option(
            names = "--token",
            paramLabel = "TEXT",
            description = "The secret in the address: 8 to 128 letters, digits, - and _. Left out: a random one.")
    private @Nullable String token;

    @Option(names = "--players", paramLabel = "N", description = "The most players, up to 256. Left out: 32.")
    private @Nullable Integer players;

    @Option(
            names = "--state",
            paramLabel = "FILE",
            description = "Keeps the room in that file, and wakes it from there.")
    private @Nullable Path state;

    @Override
    int run() throws IOException, InterruptedException {
        ServerOptions options = options();
        Path file = existingFile(ProjectScenes.toStartWith(path.toAbsolutePath()));
        Blueprint blueprint = load(file);
        int status = reportProblems(file, blueprint);
        try (RoomServer server =
                SceneRoom.open(AssetPaths.stem(String.valueOf(file.getFileName())), blueprint, options)) {
            // Ctrl+C writes the last snapshot.
            Runtime.getRuntime().addShutdownHook(new Thread(server::close, "Ballast room closing"));
            out().println(server.address());
            out().flush();
            err().println("Join with \"ballast play ADDRESS\", or with Play > Join a Room. Ctrl+C closes the room.");
            if (host != null && !host.isLoopbackAddress()) {
                err().println("Other computers that have the address can join. The connection is not encrypted.");
            }
            server.run();
        }
        return status;
    }

    private ServerOptions options() throws IOException {
        if (state != null) {
            createFolderOf(state);
        }
        try {
            ServerOptions options = ServerOptions.DEFAULTS.withPort(port);
            options = host == null ? options : options.withHost(host);
            options = token == null ? options : options.withToken(token);
            options = players == null ? options : options.withMostPlayers(players);
            return state == null ? options : options.withSnapshotFile(state);
        } catch (IllegalArgumentException e) {
            throw wrongUsage(String.valueOf(e.getMessage()));
        }
    }
}
