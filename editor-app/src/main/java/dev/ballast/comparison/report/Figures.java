package dev.ballast.comparison.report;

import dev.ballast.comparison.Tolerance;
import dev.ballast.comparison.When;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes a comparison's numbers for people. */
final class Figures {
    private Figures() {}

    static String distance(double metres) {
        if (metres < 0.00005) {
            return "0 mm";
        }
        if (metres < 0.00995) {
            return rounded(metres * 1000, 2) + " mm";
        }
        return metres < 0.995 ? rounded(metres * 100, 2) + " cm" : rounded(metres, 3) + " m";
    }

    static String angle(double degrees) {
        return String.format(Locale.ROOT, degrees < 9.95 && degrees >= 0.05 ? "%.1f°" : "%.0f°", degrees);
    }

    static String tolerance(Tolerance tolerance) {
        double metres = tolerance.metres();
        return (metres < 0.01
                        ? rounded(metres * 1000, 4) + " mm"
                        : metres < 1 ? rounded(metres * 100, 4) + " cm" : rounded(metres, 4) + " m")
                + " and " + rounded(tolerance.degrees(), 4) + "°";
    }

    static String when(When when) {
        return String.format(Locale.ROOT, "step %d (%.2f s)", when.step(), when.seconds());
    }

    static String millis(double millis) {
        return String.format(Locale.ROOT, millis < 1 ? "%.3f ms" : "%.2f ms", millis);
    }

    static String count(long number, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? one : many);
    }

    static String rounded(double value, int digits) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }
}
