package dev.ballast.backend;

/** How far a joint may move along or about one axis, in metres or radians. */
public record Limit(double min, double max) {
    public static final Limit LOCKED = new Limit(0, 0);
    public static final Limit FREE = new Limit(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** Returns the limit that reaches equally far, in metres or radians, to both sides of zero. */
    public static Limit within(double reach) {
        return new Limit(0 - reach, reach);
    }

    public boolean isLocked() {
        return min == max;
    }

    public boolean isFree() {
        return min == Double.NEGATIVE_INFINITY && max == Double.POSITIVE_INFINITY;
    }

    /** Returns how far a position lies beyond the limit: negative below it, positive above it, otherwise 0. */
    public double excess(double position) {
        return position - Math.max(min, Math.min(max, position));
    }
}
