package dev.ballast.room;

import java.util.OptionalLong;

/** Someone who has joined a room, and may be away for the moment. */
public final class Player {
    final String id;
    final String name;
    /** What a client shows to be this player again. */
    final String key;
    /** The tick at which it lost its connection. */
    OptionalLong awaySince = OptionalLong.empty();

    Player(String id, String name, String key) {
        this.id = id;
        this.name = name;
        this.key = key;
    }

    /** Returns an id that no other player of this room has had. */
    public String id() {
        return id;
    }

    /** Returns what its client called itself, which may be empty. */
    public String name() {
        return name;
    }

    public boolean isConnected() {
        return awaySince.isEmpty();
    }
}
