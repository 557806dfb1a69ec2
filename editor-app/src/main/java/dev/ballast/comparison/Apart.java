package dev.ballast.comparison;

/** How far a body in one run is from itself in another. */
public record Apart(double metres, double degrees) {
    static final Apart NOT = new Apart(0, 0);

    Apart max(Apart other) {
        return metres >= other.metres && degrees >= other.degrees
                ? this
                : new Apart(Math.max(metres, other.metres), Math.max(degrees, other.degrees));
    }

    /** Returns the greater of its two parts, each counted in tolerances. */
    public double in(Tolerance tolerance) {
        return Math.max(metres / tolerance.metres(), degrees / tolerance.degrees());
    }
}
