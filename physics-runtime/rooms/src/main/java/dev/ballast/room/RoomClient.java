package dev.ballast.room;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ServerHandshake;
import org.jspecify.annotations.Nullable;

/** One connection to a room. It is safe on any thread. */
public final class RoomClient implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 30;
    private static final int LARGEST_MESSAGE = 4 * SceneBundle.MOST_BYTES;
    private static final int SECONDS_FOR_A_GOODBYE = 2;
    private static final int MOST_CORRECTIONS = 100;
    private static final Pattern STATUS = Pattern.compile("HTTP/1\\.1 \\d+ (.*)");

    private final JoinOptions options;
    private final URI address;
    private final WebSocketClient socket;
    private final CompletableFuture<Boolean> joined = new CompletableFuture<>();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Deque<Correction> corrections = new ArrayDeque<>();
    private final Object planning = new Object();
    private JsonNode welcome = Wire.JSON.createObjectNode();
    private Replica replica = new Replica(new Schema(List.of()), 1);
    private volatile @Nullable Blueprint planned;
    /** What the next plan is of. Only the socket's thread writes it. */
    private volatile Scene scene = Scene.empty();

    private volatile Optional<String> ending = Optional.empty();
    private volatile boolean mayReturn;

    private RoomClient(URI address, JoinOptions options, String key) {
        this.address = address;
        this.options = options;
        socket = new Socket(options.addedTo(address, key));
    }

    /**
     * Joins a room, and returns once it has the whole state.
     *
     * @param address as the server gave it, with its token
     * @throws IOException with a sentence for the user
     */
    public static RoomClient join(URI address, JoinOptions options) throws IOException {
        return new RoomClient(address, options, "").connect();
    }

    /** Returns the room's address that a user has typed or pasted, if it is one. */
    public static Optional<URI> addressIn(String text) {
        try {
            return Optional.of(new URI(text.strip())).filter(JoinOptions::isAddress);
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    /** Joins anew as the same player, who gets its entities back if it has not been away for too long. This connection ends. */
    public RoomClient reconnect() throws IOException {
        return new RoomClient(address, options, welcomed("key")).connect();
    }

    /** Returns the id of its player. */
    public String player() {
        return welcomed("player");
    }

    /** Returns the number of the last tick in which anything changed. */
    public synchronized long tick() {
        return replica.tick();
    }

    /** Returns the entities as the server last sent them, in the order in which they were added. */
    public synchronized List<RemoteEntity> entities() {
        return replica.latest();
    }

    /** Returns the entities to draw now: between two ticks, a little in the past, so that they move evenly. */
    public synchronized List<RemoteEntity> interpolated() {
        return replica.at(System.nanoTime());
    }

    /** Returns the room's scene as it is now, with its entities' bodies where they were placed, if it was {@linkplain JoinOptions#withScene asked for}. */
    public Optional<Blueprint> scene() {
        synchronized (planning) {
            Blueprint known = planned;
            Scene latest = scene;
            planned = known == null || known.authored() == latest ? known : known.update(latest);
            return Optional.ofNullable(planned);
        }
    }

    /** Writes intents of an entity. The server answers one that it does not take as it is with a {@linkplain #corrections correction}. */
    public void set(String entity, Map<String, Double> intents) {
        try {
            socket.send(new Wire.Write(entity, intents).toText());
        } catch (WebsocketNotConnectedException e) {
            ending = ending.or(() -> Optional.of("The connection is lost."));
        }
    }

    /** Returns the corrections that have come since the last call. */
    public synchronized List<Correction> corrections() {
        List<Correction> taken = List.copyOf(corrections);
        corrections.clear();
        return taken;
    }

    /** Returns why the connection has ended, once it has. */
    public Optional<String> ending() {
        return ending;
    }

    /** Tells whether it ended by accident, or as a room with a snapshot file closed, so that {@link #reconnect} is worth a try. */
    public boolean wasLost() {
        return mayReturn;
    }

    /** Says goodbye, which gives up its player. */
    @Override
    public void close() {
        try {
            // The library's own close cuts the line at once, and with batches unread, that can wipe out the goodbye.
            socket.sendFrame(new CloseFrame());
            closed.completeOnTimeout(false, SECONDS_FOR_A_GOODBYE, TimeUnit.SECONDS)
                    .join();
        } catch (WebsocketNotConnectedException e) {
            closed.complete(true);
        }
        socket.close();
    }

    /** Ends the connection as a broken network would. */
    void drop() {
        socket.closeConnection(CloseFrame.ABNORMAL_CLOSE, "Dropped.");
    }

    private RoomClient connect() throws IOException {
        socket.setDaemon(true);
        socket.setTcpNoDelay(true);
        socket.setConnectionLostTimeout(PATIENCE_SECONDS / 2);
        socket.connect();
        try {
            joined.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            return this;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw abandoned("it was interrupted", e);
        } catch (TimeoutException e) {
            throw abandoned("it did not answer in time", e);
        } catch (ExecutionException e) {
            throw abandoned(
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()), e);
        }
    }

    private IOException abandoned(String reason, Exception cause) {
        // A goodbye would give up the player that it may be trying to get back.
        socket.close(CloseFrame.GOING_AWAY);
        Matcher refusal = STATUS.matcher(reason);
        boolean answered = refusal.find();
        String hint = answered || "ws".equals(address.getScheme())
                ? ""
                : " Unless a proxy adds encryption, a room's address begins with ws://.";
        return new IOException(
                "Cannot join the room at " + address.getRawAuthority() + ": "
                        + (answered ? refusal.group(1) : reason).replaceFirst("\\.$", "") + "." + hint,
                cause);
    }

    private synchronized String welcomed(String key) {
        return welcome.path(key).asText();
    }

    private synchronized void take(JsonNode message) {
        if (message.path("type").asText().equals("welcome")) {
            if (message.path("protocol").asInt() != Wire.VERSION) {
                throw new IllegalArgumentException("it speaks another version of the protocol");
            }
            welcome = message;
            replica = new Replica(
                    Schema.of(message.path("kinds")), message.path("tickRate").asDouble());
        } else if (message.path("type").asText().equals("correction") && corrections.size() < MOST_CORRECTIONS) {
            corrections.add(new Correction(
                    message.path("entity").asText(),
                    message.path("field").asText(),
                    message.path("reason").asText()));
        }
    }

    private void take(ByteBuffer message) throws IOException {
        byte sort = message.order(ByteOrder.LITTLE_ENDIAN).get();
        if (sort == Wire.SCENE) {
            synchronized (planning) {
                Blueprint first = SceneBundle.read(message);
                planned = first;
                scene = first.authored();
            }
        } else if (sort == Wire.EDITS) {
            Scene edited = SceneEdits.apply(
                    scene, message, Objects.requireNonNull(planned).project());
            scene = edited;
        } else if (sort == Wire.BATCH) {
            synchronized (this) {
                replica.take(message, System.nanoTime());
            }
            joined.complete(true);
        }
    }

    private final class Socket extends WebSocketClient {
        Socket(URI uri) {
            super(uri, new Draft_6455(List.of(), LARGEST_MESSAGE), Map.of(), 1000 * PATIENCE_SECONDS);
        }

        @Override
        public void onOpen(ServerHandshake handshake) {}

        @Override
        public void onMessage(String text) {
            try {
                take(Wire.JSON.readTree(text));
            } catch (IOException | RuntimeException e) {
                giveUp(e);
            }
        }

        @Override
        public void onMessage(ByteBuffer bytes) {
            try {
                take(bytes);
            } catch (IOException | RuntimeException e) {
                giveUp(e);
            }
        }

        @Override
        public void onClose(int code, @Nullable String reason, boolean remote) {
            mayReturn = code == CloseFrame.SERVICE_RESTART
                    || code == CloseFrame.ABNORMAL_CLOSE
                    || code == CloseFrame.FLASHPOLICY
                    || code == CloseFrame.NEVER_CONNECTED;
            ending = ending.or(
                    () -> Optional.of(reason == null || reason.isEmpty() ? "The connection has ended." : reason));
            joined.completeExceptionally(new IOException(ending.orElseThrow()));
            closed.complete(true);
        }

        @Override
        public void onError(Exception failure) {
            joined.completeExceptionally(
                    failure instanceof UnknownHostException ? new IOException("there is no such host") : failure);
        }

        private void giveUp(Exception cause) {
            ending = Optional.of("The room sent what cannot be read: "
                    + Objects.requireNonNullElse(cause.getMessage(), "a broken message"));
            close(CloseFrame.PROTOCOL_ERROR);
        }
    }
}
