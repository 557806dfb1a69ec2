package dev.ballast.room;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.java_websocket.WebSocket;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;

/** One client, from its handshake on. The socket's thread puts in what the ticking thread takes out. */
final class Connection {
    static final int MESSAGES_A_SECOND = 240;
    /** How far a client may fall behind in reading before it is dropped. */
    private static final int MOST_QUEUED_MESSAGES = 1024;

    private static final long MOST_QUEUED_BYTES = 16 << 20;
    private static final int MESSAGES_BETWEEN_COUNTS = 16;

    final String name;
    final String key;
    final boolean wantsScene;
    final Queue<Wire.Write> writes = new ConcurrentLinkedQueue<>();
    /** Whether it closed in the way that gives up its player. */
    volatile boolean saidGoodbye;

    volatile boolean closed;
    Optional<Player> player = Optional.empty();

    private final WebSocketImpl socket;
    private double allowance = MESSAGES_A_SECOND;
    private long allowedAt = System.nanoTime();
    private long sceneBytes;

    Connection(WebSocketImpl socket, Map<String, String> query) {
        this.socket = socket;
        String typed = query.getOrDefault("name", "")
                .replaceAll("[\\p{Cc}\\p{Cf}]", "")
                .strip();
        name = typed.substring(0, Math.min(32, typed.length()));
        key = query.getOrDefault("key", "");
        wantsScene = query.containsKey("scene");
    }

    WebSocket socket() {
        return socket;
    }

    /** Counts a message, and drops a client that sends too many. It tells whether the client may go on. */
    synchronized boolean admitMessage() {
        long now = System.nanoTime();
        allowance = Math.min(MESSAGES_A_SECOND, allowance + MESSAGES_A_SECOND * (now - allowedAt) / 1e9) - 1;
        allowedAt = now;
        if (allowance < 0) {
            close(CloseFrame.POLICY_VALIDATION, "More than " + MESSAGES_A_SECOND + " messages a second.");
        }
        return !closed;
    }

    void send(String text) {
        send(() -> socket.send(text));
    }

    void send(byte[] bytes) {
        send(() -> socket.send(bytes));
    }

    void sendScene(byte[] bytes) {
        sceneBytes = bytes.length;
        send(bytes);
    }

    void close(int code, String reason) {
        closed = true;
        socket.close(code, reason);
    }

    /** Drops it if it has stopped reading. No goodbye could reach it then. */
    void checkBacklog() {
        int queued = socket.outQueue.size();
        if (queued > MOST_QUEUED_MESSAGES
                || (queued > MESSAGES_BETWEEN_COUNTS
                        && socket.outQueue.stream()
                                        .mapToLong(ByteBuffer::capacity)
                                        .sum()
                                > MOST_QUEUED_BYTES + sceneBytes)) {
            closed = true;
            socket.closeConnection(CloseFrame.POLICY_VALIDATION, "It has stopped reading.");
        }
    }

    private void send(Runnable sending) {
        try {
            sending.run();
        } catch (WebsocketNotConnectedException e) {
            closed = true;
        }
    }
}
