package dev.ballast.scene;

/** A lower and an upper bound, both included. */
public record Interval(double min, double max) {

    public boolean contains(double value) {
        return value >= min && value <= max;
    }

    public double clamp(double value) {
        return Math.max(min, Math.min(max, value));
    }
}
