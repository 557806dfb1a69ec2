package dev.ballast.editor.field;

import dev.ballast.scene.Data;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Unit;

/** The arithmetic of dragging a number: how far it has moved from where it was, as the mouse goes at varying paces. */
final class Scrub {
    static final double FINE = 0.1;
    static final double COARSE = 10;

    private final double step;
    private final Interval range;
    private final boolean whole;
    private final Interval start;
    private double moved;

    /** Takes the lowest and the highest of the numbers that are dragged together. */
    Scrub(Interval start, Unit unit, Interval range, boolean whole) {
        this.start = start;
        this.range = range;
        this.whole = whole;
        this.step = whole ? 0.1 : stepFor(start.min(), unit, range);
    }

    /** Amounts such as a mass move in proportion to their size; places and angles move at one pace everywhere. */
    private static double stepFor(double start, Unit unit, Interval range) {
        if (unit.symbol().startsWith("°")) {
            return 0.5;
        }
        if (range.max() - range.min() <= 1) {
            return 0.005;
        }
        return range.min() >= 0 && start >= 10 ? Math.pow(10, Math.floor(Math.log10(start)) - 2) : 0.01;
    }

    /** Moves by some pixels. It stops once all numbers are at an end of the range, so that turning back has an effect at once. */
    void move(double pixels, double pace) {
        moved = Math.max(range.min() - start.max(), Math.min(range.max() - start.min(), moved + pixels * pace * step));
    }

    /** Returns a value moved as far as the drag has gone, within the range. */
    double applyTo(double value) {
        double result = whole ? Math.rint(value + moved) : Data.tidy(value + moved);
        return moved == 0 ? value : Math.max(range.min(), Math.min(range.max(), result));
    }
}
