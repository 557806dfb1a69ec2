package dev.ballast.editor.play;

import java.util.OptionalLong;

/** Finds how much of the wanted speed a simulation reaches, second by second. */
final class Lag {
    private static final double SECONDS_MEASURED = 1;
    /** Above this, nobody would notice. */
    private static final int NOTICED_PERCENT = 85;

    private static final int PERCENT_STEP = 5;

    private OptionalLong since = OptionalLong.empty();
    private double startTime;
    private int percent = 100;

    /** Forgets all, as play has paused, jumped or changed its speed. */
    void reset() {
        since = OptionalLong.empty();
        percent = 100;
    }

    /** Takes a frame that has just come, given how many of its seconds should pass in a real one. Returns the percentage, which is 100 while it keeps up. */
    int take(double time, double stepSeconds, double rate, long nanos) {
        double due = since.isPresent() ? (nanos - since.getAsLong()) / 1e9 * rate : 0;
        boolean isOver = due >= SECONDS_MEASURED * rate && rate > 0;
        if (isOver) {
            double reached = 100 * (time - startTime) / due;
            boolean behind = reached < NOTICED_PERCENT && time - startTime < due - stepSeconds;
            percent = behind
                    ? (int) Math.max(
                            1, reached < PERCENT_STEP ? reached : PERCENT_STEP * Math.round(reached / PERCENT_STEP))
                    : 100;
        }
        if (isOver || since.isEmpty() || time < startTime) {
            since = OptionalLong.of(nanos);
            startTime = time;
        }
        return percent;
    }
}
