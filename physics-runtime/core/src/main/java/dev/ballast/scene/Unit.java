package dev.ballast.scene;

/** What a number measures. Files and the editor count angles in degrees; typed values in Java are in radians. */
public final class Unit {
    public static final Unit NONE = of("");
    public static final Unit METRES = of("m");
    public static final Unit KILOGRAMS = of("kg");
    public static final Unit METRES_PER_SECOND = of("m/s");
    public static final Unit DEGREES = angular("°");
    public static final Unit DEGREES_PER_SECOND = angular("°/s");

    private final String symbol;
    private final double toJava;

    private Unit(String symbol, double toJava) {
        this.symbol = symbol;
        this.toJava = toJava;
    }

    /** Returns a unit that is the same in files and in Java. */
    public static Unit of(String symbol) {
        return new Unit(symbol, 1);
    }

    /** Returns a unit that counts degrees in files and radians in Java. */
    public static Unit angular(String symbol) {
        return new Unit(symbol, Math.PI / 180);
    }

    public String symbol() {
        return symbol;
    }

    double toJava(double stored) {
        return stored * toJava;
    }

    double toStored(double java) {
        return toJava == 1 ? java + 0.0 : Data.tidy(java / toJava);
    }
}
