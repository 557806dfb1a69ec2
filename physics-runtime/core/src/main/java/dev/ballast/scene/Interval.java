package dev.ballast.scene;

/** A lower and an upper bound. */
public record Interval(double min, double max) {
    public double middle() {
        return (min + max) / 2;
    }

    public boolean contains(double value) {
        return value >= min && value <= max;
    }

    public double clamp(double value) {
        return Math.max(min, Math.min(max, value));
    }
}
