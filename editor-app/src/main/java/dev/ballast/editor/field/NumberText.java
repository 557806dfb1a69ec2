package dev.ballast.editor.field;

import dev.ballast.scene.Data;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Shortens a number for a narrow place. */
final class NumberText {
    private static final int MOST_DIGITS = 6;

    private NumberText() {}

    /** Returns the most exact text that fits. It drops decimals first, and never passes off 12345 as 12000. */
    static String fitting(double number, Predicate<String> fits) {
        BigDecimal exact = new BigDecimal(Data.format(number));
        int wholeDigits = Math.max(1, exact.precision() - exact.scale());
        for (int digits = Math.max(MOST_DIGITS, wholeDigits); digits >= wholeDigits; digits--) {
            String plain = Data.format(exact.round(new MathContext(digits)).doubleValue());
            if (fits.test(plain)) {
                return plain;
            }
        }
        return IntStream.of(4, 3, 2)
                .mapToObj(digits -> scientific(exact, digits))
                .filter(fits)
                .findFirst()
                .orElseGet(() -> scientific(exact, 1));
    }

    private static String scientific(BigDecimal number, int digits) {
        BigDecimal rounded = number.round(new MathContext(digits)).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                + (exponent == 0 ? "" : "e" + exponent);
    }
}
