package dev.ballast.comparison;

import dev.ballast.backend.BackendManifest;
import dev.ballast.simulation.Event;
import java.util.List;
import java.util.Optional;

/**
 * Something that happened on one of two engines, and not at about that time on the other.
 *
 * @param entities a joint, a body and a sensor, or two bodies
 * @param elsewhen the nearest time at which the other engine had it, if it ever did
 */
public record EventDifference(
        Kind kind,
        List<String> entities,
        List<String> names,
        BackendManifest engine,
        When when,
        Optional<When> elsewhen,
        Outcome outcome) {
    /** The sorts of event that are compared, those that a game is likeliest to act on first. */
    public enum Kind {
        BREAK(Event.Type.JOINT_BROKE),
        ENTRY(Event.Type.TRIGGER_ENTERED),
        EXIT(Event.Type.TRIGGER_EXITED),
        HIT(Event.Type.COLLISION_STARTED);

        private final Event.Type type;

        Kind(Event.Type type) {
            this.type = type;
        }

        public String key() {
            return type.key();
        }
    }

    /** A hit that leaves every body within the tolerance has changed nothing, and one that does not shows in the bodies. */
    public boolean decides() {
        return kind != Kind.HIT;
    }
}
