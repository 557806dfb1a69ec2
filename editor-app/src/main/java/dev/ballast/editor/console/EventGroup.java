package dev.ballast.editor.console;

import dev.ballast.simulation.Event;
import java.util.Locale;

/** The types of event that the Events tab shows or hides together. */
enum EventGroup {
    COLLISIONS,
    TRIGGERS,
    JOINTS,
    SLEEP;

    static EventGroup of(Event event) {
        return switch (event.type()) {
            case COLLISION_STARTED, COLLISION_ENDED -> COLLISIONS;
            case TRIGGER_ENTERED, TRIGGER_EXITED -> TRIGGERS;
            case JOINT_BROKE -> JOINTS;
            case SLEPT, WOKE -> SLEEP;
        };
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
