package dev.ballast.editor.play;

/** Says when the next step is due. A machine that cannot keep up slows the scene, and never falls behind. */
public final class Pace {
    private static final double MOST_OWED_SECONDS = 0.05;

    private double speed;
    private double owedSeconds;
    private long clock;

    /** Sets how many seconds pass for the simulation in a real one; 0 pauses it. */
    public void setSpeed(double newSpeed) {
        speed = newSpeed;
        owedSeconds = 0;
        clock = System.nanoTime();
    }

    /** Returns how many nanoseconds there are to wait, which is for ever while paused. */
    public long nanosUntil(double stepSeconds, double timeScale) {
        double rate = speed * timeScale;
        long now = System.nanoTime();
        owedSeconds = Math.min(owedSeconds + (now - clock) * 1e-9 * rate, stepSeconds + MOST_OWED_SECONDS * rate);
        clock = now;
        return rate == 0 ? Long.MAX_VALUE : (long) Math.max(0, (stepSeconds - owedSeconds) / rate * 1e9);
    }

    public void stepped(double stepSeconds) {
        owedSeconds = Math.max(0, owedSeconds - stepSeconds);
    }
}
