package dev.ballast.comparison;

/** How far apart a body may be in two runs, and still count as being in the same place. */
public record Tolerance(double metres, double degrees) {
    /** Engines rest bodies at different depths, which adds up in a stack. docs/comparing.md has the measurements. */
    public static final Tolerance DEFAULT = new Tolerance(0.05, 5);

    public Tolerance {
        if (!(metres > 0 && degrees > 0 && Double.isFinite(metres) && Double.isFinite(degrees))) {
            throw new IllegalArgumentException("A tolerance must be a number above 0.");
        }
    }
}
