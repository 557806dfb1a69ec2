package dev.ballast.recording;

import dev.ballast.simulation.Frame;

/**
 * A recorded step, with the edits that came right after it.
 *
 * @param stepNanos how long the step took
 * @param bytes about how much memory it adds to the moment that is kept before it
 */
public record Moment(Frame frame, long stepNanos, Readings readings, long bytes) {
    private static final int OWN_BYTES = 600;
    private static final int BODY_BYTES = 160;
    private static final int EDIT_BYTES = 8192;

    /** A frame shares what did not move with the one before, in pages of this many bodies. */
    private static final int PAGE_BODIES = 128;

    private static final int PAGE_BYTES = 540;

    public long step() {
        return frame.step();
    }

    public double time() {
        return frame.time();
    }

    Moment keptAfter(Moment earlier) {
        int[] moved = {0};
        frame.forEachChangedSince(earlier.frame, (id, state) -> moved[0]++);
        int entities = frame.blueprint().scene().size();
        int pages = entities / PAGE_BODIES + 1;
        long states = (long) BODY_BYTES * moved[0] + (long) PAGE_BYTES * Math.min(moved[0], pages) + 4L * pages;
        long edit = frame.blueprint() == earlier.frame.blueprint() ? 0 : EDIT_BYTES + 8L * entities;
        return new Moment(
                frame,
                stepNanos,
                readings,
                OWN_BYTES + readings.bytes() + states + edit + frame.bulkBeyond(earlier.frame));
    }

    /** Tells whether every body is where it is in another frame, and moves alike, to the bit. */
    boolean repeats(Frame other) {
        boolean[] same = {true};
        frame.forEachChangedSince(
                other,
                (id, state) -> same[0] =
                        same[0] && other.body(id).filter(state::equals).isPresent());
        return same[0];
    }
}
