package dev.ballast.room;

/**
 * A room's own rules. All of it runs on the thread that ticks. A room that wakes gets a new instance, so keep what must last in entities' fields.
 * What a hook throws is logged, and the room goes on.
 */
public interface RoomCode {
    /** Runs once in a new room, and not in one that wakes. */
    default void setup(Room room) {}

    /** Runs for a new player, and not for one that reconnects. */
    default void join(Room room, Player player) {}

    /** Runs when a player says goodbye, or has been away for too long. Its entities stay unless they are removed. */
    default void leave(Room room, Player player) {}

    /** Runs when a {@linkplain Room#schedule timer} is due. */
    default void timer(Room room, String name) {}

    /** Runs in each tick, after intents and timers and before the step. Turn intents into commands here. */
    default void tick(Room room, double seconds) {}
}
