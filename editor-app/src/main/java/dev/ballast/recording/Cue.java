package dev.ballast.recording;

/** An act, and the number of steps that had run when it came. */
public record Cue(long step, Act act) {
    /** The step of an edit that is left out of the run, and is kept only to be offered at Stop. */
    static final long NEVER = Long.MAX_VALUE;

    public boolean isLeftOut() {
        return step == NEVER;
    }

    public boolean isPartOf(long undoStep) {
        return act instanceof Act.Edit edit && edit.undoStep() == undoStep;
    }
}
