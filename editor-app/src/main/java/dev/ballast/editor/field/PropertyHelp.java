package dev.ballast.editor.field;

import dev.ballast.scene.Data;
import dev.ballast.scene.Interval;
import dev.ballast.scene.InvalidValueException;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import dev.ballast.scene.internal.Spelling;

/** Puts a declaration into words. */
final class PropertyHelp {
    /** Bounds beyond these only guard the engines against nonsense, and tell a user nothing. */
    private static final double LARGEST_TOLD = 1e4;

    private static final double SMALLEST_TOLD = 1e-4;

    private PropertyHelp() {}

    static String amount(double number, Unit unit) {
        String symbol = unit.symbol();
        return Data.format(number) + (symbol.isEmpty() || symbol.startsWith("°") ? "" : " ") + symbol;
    }

    /** Returns a refusal as a whole sentence. */
    static String reasonOf(IllegalArgumentException refusal) {
        return refusal instanceof InvalidValueException
                ? "The value " + refusal.getMessage() + "."
                : String.valueOf(refusal.getMessage());
    }

    /** Returns the tooltip of a row. */
    static String of(Property<?> property, Unit unit) {
        return property.help() + "\n\n" + range(property.range(), unit) + resetTarget(property, unit) + "\nKey: "
                + property.key();
    }

    static String resetTarget(Property<?> property, Unit unit) {
        Object data = property.defaultData();
        String value = property.type().kind() == ValueType.Kind.CHOICE
                ? Spelling.label(data.toString())
                : data instanceof Double number ? amount(number, unit) : Data.describe(data);
        return property.whenLeftOut()
                .map(meaning -> "Left out: " + meaning)
                .orElse("Default: " + (data.equals("") ? "none" : value));
    }

    private static String range(Interval range, Unit unit) {
        if (range.min() > 0 && range.min() < SMALLEST_TOLD) {
            return "Range: above zero\n";
        }
        if (range.min() <= -LARGEST_TOLD) {
            return range.max() < LARGEST_TOLD ? "Range: at most " + amount(range.max(), unit) + "\n" : "";
        }
        return range.max() < LARGEST_TOLD
                ? "Range: " + Data.format(range.min()) + " to " + amount(range.max(), unit) + "\n"
                : "Range: at least " + amount(range.min(), unit) + "\n";
    }
}
