package dev.ballast.editor.plot;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes the values that are read off a plot. */
final class Digits {
    private static final int SHOWN = 4;
    private static final int MOST_DECIMALS = 3;

    private Digits() {}

    /** Returns a value to about four digits, and a dash for a gap. */
    static String of(double value, String unit) {
        if (!Double.isFinite(value)) {
            return "–";
        }
        int whole = (int) Math.floor(Math.log10(Math.max(1, Math.abs(value)))) + 1;
        return BigDecimal.valueOf(value)
                        .setScale(Math.max(0, Math.min(MOST_DECIMALS, SHOWN - whole)), RoundingMode.HALF_UP)
                        .toPlainString()
                + (unit.equals("°") ? "" : " ")
                + unit;
    }
}
