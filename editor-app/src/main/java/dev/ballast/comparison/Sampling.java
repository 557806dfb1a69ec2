package dev.ballast.comparison;

/** The steps that plots show: the start, every so many, and the last. */
record Sampling(int steps, int stride) {
    private static final int MOST_SAMPLES = 600;
    private static final int FEWEST_SAMPLES = 40;

    /** Every body's path is kept, since the worst are known only at the end. This bounds their points in a run. */
    private static final int MOST_POINTS = 1_000_000;

    static Sampling of(int steps, int bodies) {
        int wanted = Math.max(FEWEST_SAMPLES, Math.min(MOST_SAMPLES, MOST_POINTS / Math.max(1, bodies)));
        return new Sampling(steps, (steps + wanted - 1) / wanted);
    }

    int count() {
        return (steps + stride - 1) / stride + 1;
    }

    int stepOf(int sample) {
        return Math.min(steps, sample * stride);
    }

    boolean takes(long step) {
        return step % stride == 0 || step == steps;
    }
}
