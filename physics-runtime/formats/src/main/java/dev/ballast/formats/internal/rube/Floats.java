package dev.ballast.formats.internal.rube;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.DoublePredicate;

/** The file's numbers are 32-bit floats. These give the short decimals that a person meant by them. */
final class Floats {
    private static final int MOST_DIGITS = 9;

    private Floats() {}

    static double tidy(double number) {
        return shortest(number, candidate -> (float) candidate == (float) number);
    }

    static double degrees(double radians) {
        return shortest(Math.toDegrees(radians), candidate -> (float) Math.toRadians(candidate) == (float) radians);
    }

    /** Rounds a computed length to a micrometre, as a sum of floats has noise even where it should be zero. */
    static double length(double metres) {
        return tidy(Math.rint(metres * 1e6) / 1e6);
    }

    private static double shortest(double number, DoublePredicate fits) {
        BigDecimal exact = BigDecimal.valueOf(number);
        for (int digits = 1; digits < MOST_DIGITS; digits++) {
            double candidate = exact.round(new MathContext(digits)).doubleValue();
            if (fits.test(candidate)) {
                return candidate;
            }
        }
        return exact.round(new MathContext(MOST_DIGITS)).doubleValue();
    }
}
