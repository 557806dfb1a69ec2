package dev.ballast.room;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;

/** Where a {@link RoomServer} listens, whom it lets in, and where its room sleeps. It is immutable. */
public final class ServerOptions {
    /** A free port on loopback, a new random token, 32 players, and a snapshot in memory alone. */
    public static final ServerOptions DEFAULTS = new ServerOptions(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), Optional.empty(), 32, Optional.empty());

    private static final int MOST_PLAYERS = 256;

    final InetSocketAddress address;
    final Optional<String> token;
    final int players;
    final Optional<Path> file;

    private ServerOptions(InetSocketAddress address, Optional<String> token, int players, Optional<Path> file) {
        this.address = address;
        this.token = token;
        this.players = players;
        this.file = file;
    }

    /** Sets the address to listen on. Any but loopback lets other computers in, over a connection that is not encrypted. */
    public ServerOptions withHost(InetAddress host) {
        return new ServerOptions(new InetSocketAddress(host, address.getPort()), token, players, file);
    }

    /** Sets the port; 0 picks a free one. */
    public ServerOptions withPort(int port) {
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("A port is a number from 0 to 65535, not " + port + ".");
        }
        return new ServerOptions(new InetSocketAddress(address.getAddress(), port), token, players, file);
    }

    /** Sets the token, so that the address stays the same after a restart. */
    public ServerOptions withToken(String secret) {
        if (!secret.matches("[A-Za-z0-9_-]{8,128}")) {
            throw new IllegalArgumentException("A token is 8 to 128 letters, digits, dashes and underscores.");
        }
        return new ServerOptions(address, Optional.of(secret), players, file);
    }

    /** Sets how many players there may be. One that is away gives up its place to a newcomer. */
    public ServerOptions withMostPlayers(int count) {
        if (count < 1 || count > MOST_PLAYERS) {
            throw new IllegalArgumentException("A room takes 1 to " + MOST_PLAYERS + " players, not " + count + ".");
        }
        return new ServerOptions(address, token, count, file);
    }

    /** Keeps the snapshot in a file, which is also written every few seconds, and which the room wakes from at its start. */
    public ServerOptions withSnapshotFile(Path path) {
        return new ServerOptions(
                address, token, players, Optional.of(path.toAbsolutePath().normalize()));
    }
}
