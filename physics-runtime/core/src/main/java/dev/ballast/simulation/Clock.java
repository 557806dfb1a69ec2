package dev.ballast.simulation;

/** Turns real time into a number of fixed steps, and drops what a slow machine cannot catch up on. */
final class Clock {
    private static final double LONGEST_FRAME = 0.1;
    private static final double USUAL_RATE = 60;
    private static final int USUAL_MOST_STEPS = 2;
    /** Keeps sixty sixtieths of a second from adding up to just under a whole number of steps. */
    private static final double ROUNDING = 1e-6;

    private double owedSteps;

    int stepsFor(double seconds, double tickRate, double timeScale) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("Time cannot advance by " + seconds + " seconds.");
        }
        owedSteps += counted(seconds) * timeScale * tickRate;
        int due = (int) (owedSteps + ROUNDING);
        owedSteps -= due;
        return Math.min(
                due, (int) Math.ceil(USUAL_MOST_STEPS * Math.max(1, tickRate / USUAL_RATE) * Math.max(1, timeScale)));
    }

    /** Returns how far real time is ahead of the last step, in steps. */
    double partOfAStep() {
        return owedSteps < ROUNDING ? 0 : owedSteps;
    }

    double owedSteps() {
        return owedSteps;
    }

    void owe(double steps) {
        owedSteps = steps;
    }

    static double counted(double seconds) {
        return Math.min(seconds, LONGEST_FRAME);
    }
}
