package dev.ballast.room;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.simulation.SimulationException;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.SocketException;
import java.net.URI;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;

/**
 * Serves one room over WebSocket. It is passive: it listens at once, but clients are let in and the room moves only in {@link #tick()}. Call that
 * from your own loop, or call {@link #run()}. The room sleeps until the first client comes, and whenever the last has been gone for a moment.
 */
public final class RoomServer implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(RoomServer.class.getName());
    private static final double IDLE_SECONDS = 1;
    private static final double SECONDS_BETWEEN_SNAPSHOTS = 5;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final String token;
    private final Door door;
    private final Seating seating;
    private final Bed bed;
    private final double tickSeconds;
    private Optional<Ticker> awake = Optional.empty();
    private long ticksAlone;
    /** Until the first client, the room that was opened waits as it is, with the commands that its setup or its rebuild has queued. */
    private boolean untouched = true;
    /** The keys of those who are connected, for the door's thread. */
    private volatile List<String> connectedKeys = List.of();

    private volatile boolean closed;

    private RoomServer(RoomDefinition definition, Blueprint scene, ServerOptions options) throws IOException {
        token = options.token.orElseGet(RoomServer::newSecret);
        tickSeconds = 1 / scene.settings().get(PhysicsSettings.TICK_RATE);
        bed = new Bed(new Hibernation(definition, scene), options.file);
        door = new Door(
                options.address,
                token,
                definition.schemaHash(),
                key -> connectedKeys.size() < options.players
                        || connectedKeys.stream().anyMatch(own -> Door.isSame(key, own)));
        seating = new Seating(options.players, SceneBundle.filesOf(scene), door);
    }

    /**
     * Sets a room up, or checks the snapshot that it will wake from, and starts to listen. One tick is one step of the scene.
     *
     * @throws IOException with a sentence for the user
     */
    public static RoomServer open(RoomDefinition definition, Blueprint scene, ServerOptions options)
            throws IOException {
        RoomServer server = new RoomServer(definition, scene, options);
        server.listen(options.address);
        boolean ready = false;
        try {
            Optional<Ticker> earlier = server.bed.wakeFromFile();
            Ticker first = earlier.orElseGet(() -> Ticker.open(definition, scene));
            server.awake = Optional.of(first);
            if (earlier.isEmpty()) {
                server.bed.tryTheFile();
            }
            ready = true;
            return server;
        } finally {
            if (!ready) {
                server.close();
            }
        }
    }

    /** Returns the address to join, with the token. Where it listens on every interface, that names one by which other computers can reach it. */
    public URI address() {
        InetAddress host = door.getAddress().getAddress();
        String name = (host.isAnyLocalAddress() ? outwardAddress() : host).getHostAddress();
        return URI.create("ws://" + (name.contains(":") ? "[" + name.replaceFirst("%.*", "") + "]" : name) + ":"
                + door.getPort() + Door.PATH + "?token=" + token);
    }

    /** Returns the real time between two ticks, in seconds. */
    public double tickSeconds() {
        return tickSeconds;
    }

    /**
     * Runs one tick: intents land, then timers, the room's code, the reconcile, the step and the sync, and one batch goes out. Asleep, it only
     * looks for a client.
     *
     * @throws SimulationException if an engine fails
     */
    public synchronized void tick() {
        door.dropLoiterers();
        if (closed || (isAsleep() && !hasArrivals())) {
            return;
        }
        Ticker ticker = awake.orElseGet(this::wake);
        awake = Optional.of(ticker);
        untouched = false;
        Room room = ticker.room;
        room.tick++;
        seating.takeIn(ticker);
        ticker.advance();
        seating.flush(room);
        ticker.forgetChanges();
        connectedKeys = room.players.values().stream()
                .filter(Player::isConnected)
                .map(player -> player.key)
                .toList();
        ticksAlone = seating.isEmpty() ? ticksAlone + 1 : 0;
        if (ticksAlone * tickSeconds >= IDLE_SECONDS) {
            sleep();
            LOG.info("The room sleeps until someone joins.");
        } else if (bed.hasFile() && room.tick % Math.max(1, Math.round(SECONDS_BETWEEN_SNAPSHOTS / tickSeconds)) == 0) {
            bed.save(room);
        }
    }

    /** Ticks in real time until it is closed. A machine that cannot keep up slows the room, and builds up no backlog. */
    public void run() throws InterruptedException {
        long period = Math.round(1e9 * tickSeconds);
        long due = System.nanoTime();
        while (!closed) {
            tick();
            due = Math.max(due + period, System.nanoTime() - 2 * period);
            TimeUnit.NANOSECONDS.sleep(Math.max(1, due - System.nanoTime()));
        }
    }

    /** Tells whether the room is waiting for a client, so that no tick moves it. */
    public synchronized boolean isAsleep() {
        return awake.isEmpty() || untouched;
    }

    /** Returns the room, unless its world is put away. Use it on the thread that ticks, between ticks. */
    public synchronized Optional<Room> room() {
        return awake.map(ticker -> ticker.room);
    }

    /** Returns the bytes of all the batches of changes that it has sent. */
    public synchronized long bytesSent() {
        return seating.bytesSent();
    }

    /** Writes a last snapshot, and lets every client go. Any thread may call it. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            try {
                sleep();
            } finally {
                if (bed.hasFile()) {
                    seating.announceRestart();
                }
                door.stop(1000, "The room has closed.");
                bed.close();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    boolean hasArrivals() {
        return !door.arrivals.isEmpty();
    }

    static String newSecret() {
        byte[] bytes = new byte[16];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    private void listen(InetSocketAddress address) throws IOException {
        try {
            // The library logs a port that is taken as a fatal error, with its stack.
            try (ServerSocket trial = new ServerSocket()) {
                trial.setReuseAddress(true);
                trial.bind(address);
            }
            door.start();
            door.listening.join();
        } catch (IOException | CompletionException e) {
            throw new IOException(
                    "The room cannot listen on " + address.getAddress().getHostAddress() + ", port " + address.getPort()
                            + ": " + Objects.requireNonNullElse(e.getCause(), e).getMessage() + ".",
                    e);
        }
    }

    private Ticker wake() {
        try {
            return bed.wake();
        } catch (IOException e) {
            throw new IllegalStateException("The room cannot wake from its own snapshot: " + e.getMessage(), e);
        }
    }

    private void sleep() {
        awake.ifPresent(ticker -> {
            awake = Optional.empty();
            try {
                if (!untouched) {
                    bed.save(ticker.room);
                }
            } finally {
                ticker.room.simulation.close();
            }
        });
    }

    private static InetAddress outwardAddress() {
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address
                            && !address.isLoopbackAddress()
                            && !address.isLinkLocalAddress())
                    .findFirst()
                    .orElseGet(InetAddress::getLoopbackAddress);
        } catch (SocketException e) {
            return InetAddress.getLoopbackAddress();
        }
    }
}
