package dev.ballast.editor.field;

import dev.ballast.scene.Data;
import dev.ballast.scene.Unit;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An entry such as "+=2" or "*=0.5", which changes each entity's own number and so keeps their differences. */
final class Adjustment {
    private static final Pattern FORM = Pattern.compile("\\s*([-+*/])=(.*)");

    private Adjustment() {}

    /** Returns the change; nothing where the text is no adjustment. */
    static Optional<UnaryOperator<Object>> read(String text, Unit unit) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        double amount = Arithmetic.evaluate(parts.group(2), unit);
        if (parts.group(1).equals("/") && amount == 0) {
            throw new IllegalArgumentException("A number cannot be divided by zero.");
        }
        DoubleUnaryOperator change = switch (parts.group(1)) {
            case "+" -> number -> number + amount;
            case "-" -> number -> number - amount;
            case "*" -> number -> number * amount;
            default -> number -> number / amount;
        };
        return Optional.of(value -> Data.tidy(change.applyAsDouble((Double) value)));
    }
}
