package dev.ballast.recording;

import dev.ballast.simulation.Frame;
import java.util.List;

/**
 * Something on the timeline that is worth a jump.
 *
 * @param strength how much a hit changed the speed of the lighter body, in m/s; 0 for the other kinds
 * @param more how many others of its kind followed within a moment
 * @param until when the drag that it marks last went on; for any other mark, its time
 */
public record Mark(
        long step,
        double time,
        Kind kind,
        String text,
        List<String> entities,
        double strength,
        int more,
        double until) {
    /** The sorts of mark, from the most common to the rarest. */
    public enum Kind {
        HIT("Hits"),
        TRIGGER("Triggers"),
        TOUCH("Touches"),
        BREAK("Broken joints"),
        EDIT("Edits"),
        SWITCH("Engine switches");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    private static final double MERGED_SECONDS = 0.25;

    static Mark at(Frame frame, Kind kind, String text, List<String> entities, double strength) {
        return new Mark(frame.step(), frame.time(), kind, text, entities, strength, 0, frame.time());
    }

    public String describe() {
        return more == 0 ? text : text + ", and " + more + " more";
    }

    /** A hit that is much harder keeps a mark of its own, and so does every switch. */
    boolean standsFor(Mark later) {
        return kind == later.kind
                && kind != Kind.SWITCH
                && later.time - until < MERGED_SECONDS
                && later.strength <= 2 * strength;
    }

    Mark counting(Mark later) {
        boolean same = later.entities.equals(entities);
        boolean dragged = same && (kind == Kind.TOUCH || kind == Kind.EDIT);
        return new Mark(
                step, time, kind, text, entities, strength, same ? more : more + 1, dragged ? later.time : until);
    }
}
