package dev.ballast.room;

import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.java_websocket.WebSocket;
import org.java_websocket.WebSocketAdapter;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.drafts.Draft;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.framing.Framedata;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.server.DefaultWebSocketServerFactory;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;

/** The listening socket. It lets in only those who have the token, and turns their messages into writes. */
final class Door extends WebSocketServer {
    static final String PATH = "/room";

    private static final int SILENT_SECONDS = 15;
    private static final long LONGEST_WAIT_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final int MOST_WAITING = 256;

    final Queue<Connection> arrivals = new ConcurrentLinkedQueue<>();
    final CompletableFuture<Boolean> listening = new CompletableFuture<>();

    private final String token;
    private final String schema;
    private final Predicate<String> hasPlaceFor;
    /** Since when each socket has been connected without being open: in its handshake, or not reading its goodbye. */
    private final Map<WebSocketImpl, Long> waiting = new ConcurrentHashMap<>();

    /** Takes what tells, on any thread, whether there is a place for a client that shows some key. */
    Door(InetSocketAddress address, String token, String schema, Predicate<String> hasPlaceFor) {
        super(address, 1, List.of(new StrictDraft()));
        this.token = token;
        this.schema = schema;
        this.hasPlaceFor = hasPlaceFor;
        setDaemon(true);
        setReuseAddr(true);
        setTcpNoDelay(true);
        setConnectionLostTimeout(SILENT_SECONDS);
        setWebSocketFactory(new DefaultWebSocketServerFactory() {
            @Override
            public WebSocketImpl createWebSocket(WebSocketAdapter listener, List<Draft> drafts) {
                WebSocketImpl socket = super.createWebSocket(listener, drafts);
                watch(socket);
                return socket;
            }
        });
    }

    /** Gives a socket that is not open a few seconds to open or to go. */
    void watch(WebSocketImpl socket) {
        waiting.putIfAbsent(socket, System.nanoTime());
    }

    void dropLoiterers() {
        long now = System.nanoTime();
        waiting.entrySet().removeIf(each -> {
            WebSocketImpl socket = each.getKey();
            if (!socket.isOpen() && now - each.getValue() > LONGEST_WAIT_NANOS) {
                socket.closeConnection(CloseFrame.POLICY_VALIDATION, "Too slow.");
            }
            return socket.isOpen() || socket.isClosed();
        });
    }

    /** The oldest gives way, so that sockets which say nothing cannot keep a player out. */
    @Override
    protected boolean onConnect(SelectionKey key) {
        if (waiting.size() >= MOST_WAITING) {
            waiting.entrySet().stream()
                    .min(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey)
                    .ifPresent(oldest -> {
                        waiting.remove(oldest);
                        if (!oldest.isOpen()) {
                            oldest.closeConnection(CloseFrame.TRY_AGAIN_LATER, "Too many are waiting.");
                        }
                    });
        }
        return true;
    }

    @Override
    public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
            WebSocket socket, Draft draft, ClientHandshake request) throws InvalidDataException {
        Map<String, String> query = queryOf(request.getResourceDescriptor());
        if (!isSame(query.getOrDefault("token", ""), token)) {
            throw refusal(socket, "403 The token is missing or wrong");
        }
        if (!query.getOrDefault("schema", schema).equals(schema)) {
            throw refusal(socket, "409 The room has another schema, " + schema);
        }
        if (!hasPlaceFor.test(query.getOrDefault("key", ""))) {
            throw refusal(socket, "503 The room is full");
        }
        socket.setAttachment(new Connection((WebSocketImpl) socket, query));
        return super.onWebsocketHandshakeReceivedAsServer(socket, draft, request);
    }

    static boolean isSame(String given, String secret) {
        return MessageDigest.isEqual(given.getBytes(StandardCharsets.UTF_8), secret.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void onOpen(WebSocket socket, ClientHandshake handshake) {
        arrivals.add(socket.getAttachment());
    }

    @Override
    public void onMessage(WebSocket socket, String text) {
        Connection client = socket.getAttachment();
        if (client.admitMessage()) {
            Wire.Write.parse(text)
                    .ifPresentOrElse(
                            client.writes::add,
                            () -> client.close(
                                    CloseFrame.NO_UTF8, "A message must be { \"entity\": ..., \"set\": { ... } }."));
        }
    }

    @Override
    public void onMessage(WebSocket socket, ByteBuffer bytes) {
        socket.<Connection>getAttachment().close(CloseFrame.REFUSE, "A message must be text.");
    }

    @Override
    public void onWebsocketPing(WebSocket socket, Framedata ping) {
        if (socket.<Connection>getAttachment().admitMessage()) {
            super.onWebsocketPing(socket, ping);
        }
    }

    @Override
    public void onWebsocketPong(WebSocket socket, Framedata pong) {
        socket.<Connection>getAttachment().admitMessage();
    }

    @Override
    public void onClose(WebSocket socket, int code, String reason, boolean remote) {
        Optional.ofNullable(socket.<Connection>getAttachment()).ifPresent(client -> client.closed = true);
    }

    /** One client's failure closes its socket, and needs nothing more. */
    @Override
    public void onError(@Nullable WebSocket socket, Exception failure) {
        if (socket == null && !listening.completeExceptionally(failure)) {
            Logger.getLogger(RoomServer.class.getName()).log(Level.SEVERE, "The room's socket failed.", failure);
        }
    }

    @Override
    public void onStart() {
        listening.complete(true);
    }

    /** The library answers every refusal with 404. An answer that is queued before its own is the one that a client reads. */
    private static InvalidDataException refusal(WebSocket socket, String status) {
        ((WebSocketImpl) socket)
                .outQueue.add(
                        ByteBuffer.wrap(("HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: 0\r\n\r\n")
                                .getBytes(StandardCharsets.US_ASCII)));
        return new InvalidDataException(CloseFrame.POLICY_VALIDATION, status);
    }

    private static Map<String, String> queryOf(String resource) {
        Map<String, String> query = new HashMap<>();
        try {
            for (String pair : resource.substring(resource.indexOf('?') + 1).split("&", -1)) {
                String[] parts = pair.split("=", 2);
                query.putIfAbsent(
                        parts[0], parts.length < 2 ? "" : URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
            return query;
        } catch (IllegalArgumentException badEscape) {
            return Map.of();
        }
    }
}
