package dev.ballast.room;

import java.nio.ByteBuffer;
import java.util.List;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.exceptions.InvalidHandshakeException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.framing.Framedata;
import org.java_websocket.handshake.Handshakedata;

/** WebSocket with a bound on all that a client can make the server hold: its handshake, and a message, which must come in one frame. */
final class StrictDraft extends Draft_6455 {
    static final int LARGEST_MESSAGE = 4096;
    private static final int LARGEST_HANDSHAKE = 16_384;

    StrictDraft() {
        super(List.of(), LARGEST_MESSAGE);
    }

    @Override
    public Draft copyInstance() {
        return new StrictDraft();
    }

    @Override
    public Handshakedata translateHandshake(ByteBuffer bytes) throws InvalidHandshakeException {
        if (bytes.limit() >= LARGEST_HANDSHAKE) {
            throw new InvalidHandshakeException("The handshake is too long.");
        }
        return super.translateHandshake(bytes);
    }

    @Override
    public void processFrame(WebSocketImpl socket, Framedata frame) throws InvalidDataException {
        if (!frame.isFin()) {
            throw new InvalidDataException(CloseFrame.TOOBIG, "A message must come in one frame.");
        }
        // The library's own word on how a connection ended depends on which of its threads is quicker.
        if (frame instanceof CloseFrame goodbye && goodbye.getCloseCode() == CloseFrame.NORMAL) {
            socket.<Connection>getAttachment().saidGoodbye = true;
        }
        super.processFrame(socket, frame);
    }
}
