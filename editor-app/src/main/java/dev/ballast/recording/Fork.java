package dev.ballast.recording;

/**
 * Where a run last went back to, and what has come of it.
 *
 * @param earlier the run as it was before
 */
public record Fork(long step, Recording earlier, Standing standing) {
    /** How a resumed run stands to the earlier one. */
    public enum Standing {
        /** Nothing has been changed, and every step so far has come out the same to the bit. */
        EXACT,
        /** It set out from the same state, and the user has changed something. */
        CHANGED,
        /** It differs, or may, for a reason that is not the user's. */
        APPROXIMATE
    }

    public double time() {
        return earlier.at(step).time();
    }

    Fork with(Standing now) {
        return standing == Standing.APPROXIMATE ? this : new Fork(step, earlier, now);
    }
}
