package dev.ballast.editor.field;

import dev.ballast.scene.Data;
import dev.ballast.scene.Unit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number as people type it: with a decimal point or comma, as a sum, and perhaps with its unit after it. */
final class Arithmetic {
    private static final Pattern NUMBER = Pattern.compile("(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?");
    private static final int LONGEST = 200;

    private final String text;
    private final String unit;
    private int position;

    private Arithmetic(String text, String unit) {
        this.text = text;
        this.unit = unit;
    }

    /** Returns the value of the text, or throws an {@link IllegalArgumentException} that says why it has none. */
    static double evaluate(String typed, Unit unit) {
        String text = typed.strip();
        if (text.isEmpty() || text.length() > LONGEST) {
            throw new IllegalArgumentException("Type a number, such as 1.5, or a sum, such as 3/2.");
        }
        return new Arithmetic(text, unit.symbol()).whole();
    }

    private double whole() {
        double value = sum();
        String rest = text.substring(position).strip();
        if (!rest.isEmpty() && !keyboardForm(rest).equals(keyboardForm(unit))) {
            throw !unit.isEmpty() && Character.isLetter(rest.charAt(0))
                    ? new IllegalArgumentException("The unit here is " + unit + ", not " + Data.describe(rest) + ".")
                    : notANumber();
        }
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("That number is too large.");
        }
        return value + 0.0;
    }

    /** Spells a unit with the keys that every keyboard has. */
    private static String keyboardForm(String symbol) {
        return symbol.toLowerCase(Locale.ROOT)
                .replace("°", "deg")
                .replace('²', '2')
                .replace('³', '3')
                .replaceAll("[\\s·*^]", "");
    }

    private double sum() {
        double value = product();
        for (char sign = take("+-−"); sign != 0; sign = take("+-−")) {
            value = withoutNoise(sign == '+' ? value + product() : value - product());
        }
        return value;
    }

    private double product() {
        double value = factor();
        for (char sign = take("*/"); sign != 0; sign = take("*/")) {
            double operand = factor();
            if (sign == '/' && operand == 0) {
                throw new IllegalArgumentException("That divides by zero.");
            }
            value = withoutNoise(sign == '*' ? value * operand : value / operand);
        }
        return value;
    }

    /** Makes 0.1+0.2 exactly 0.3, and leaves the digits of a third alone, so that 1/3*3 is still 1. */
    private static double withoutNoise(double value) {
        double tidy = Data.tidy(value);
        return Math.abs(tidy - value) <= 16 * Math.ulp(value) ? tidy : value;
    }

    private double factor() {
        char opening = take("+-−(");
        if (opening == '(') {
            double inside = sum();
            if (take(")") == 0) {
                throw new IllegalArgumentException("A closing bracket is missing.");
            }
            return inside;
        }
        if (opening != 0) {
            return opening == '+' ? factor() : -factor();
        }
        Matcher number = NUMBER.matcher(text).region(position, text.length());
        if (!number.lookingAt()) {
            throw notANumber();
        }
        position = number.end();
        return Double.parseDouble(number.group().replace(',', '.'));
    }

    /** Skips spaces, then takes the next character if it is one of these; otherwise returns 0. */
    private char take(String candidates) {
        while (position < text.length() && Character.isSpaceChar(text.charAt(position))) {
            position++;
        }
        return position < text.length() && candidates.indexOf(text.charAt(position)) >= 0 ? text.charAt(position++) : 0;
    }

    private IllegalArgumentException notANumber() {
        return new IllegalArgumentException(Data.describe(text) + " is not a number or a sum.");
    }
}
