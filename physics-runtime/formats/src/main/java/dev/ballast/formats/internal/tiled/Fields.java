package dev.ballast.formats.internal.tiled;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.scene.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The values of one thing in a file. XML has all of them as text.
 *
 * @param owner what a message calls the thing
 */
record Fields(JsonNode json, String owner) {
    private static final double LARGEST = 1e9;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Pattern COLOR = Pattern.compile("#?(\\p{XDigit}{2})?(\\p{XDigit}{6})");

    boolean has(String key) {
        return json.hasNonNull(key);
    }

    String text(String key) {
        return json.path(key).asText("");
    }

    /** Returns the class, which most versions of Tiled call a type. */
    String type() {
        return text(has("class") ? "class" : "type");
    }

    double number(String key, double usual) {
        if (!has(key)) {
            return usual;
        }
        double number = numberIn(text(key));
        if (!(Math.abs(number) <= LARGEST)) {
            throw wrong(key, "a number of at most a billion");
        }
        return number;
    }

    int whole(String key, int usual) {
        double number = number(key, usual);
        if (number != Math.rint(number)) {
            throw wrong(key, "a whole number");
        }
        return (int) number;
    }

    int positive(String key) {
        if (!has(key)) {
            throw new Flaw(owner + " has no \"" + key + "\".");
        }
        if (whole(key, 0) <= 0) {
            throw wrong(key, "above 0");
        }
        return whole(key, 0);
    }

    boolean flag(String key, boolean usual) {
        return has(key) ? flagIn(text(key)).orElseThrow(() -> wrong(key, "true or false")) : usual;
    }

    OptionalInt argb(String key) {
        if (text(key).isEmpty()) {
            return OptionalInt.empty();
        }
        Matcher color = COLOR.matcher(text(key));
        if (!color.matches()) {
            throw wrong(key, "a colour");
        }
        return OptionalInt.of(
                Integer.parseUnsignedInt(Objects.requireNonNullElse(color.group(1), "ff") + color.group(2), 16));
    }

    Fields part(String key) {
        return new Fields(json.path(key), owner);
    }

    List<Fields> list(String key) {
        if (has(key) && !json.get(key).isArray()) {
            throw wrong(key, "a list");
        }
        List<Fields> items = new ArrayList<>();
        json.path(key).forEach(item -> items.add(new Fields(item, owner)));
        return items;
    }

    Fields calledBy(String name) {
        return new Fields(json, name);
    }

    /** Returns NaN for a text that is no number. */
    static double numberIn(String text) {
        return NUMBER.matcher(text.strip()).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    static Optional<Boolean> flagIn(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "1", "yes" -> Optional.of(true);
            case "false", "0", "no" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    private Flaw wrong(String key, String wanted) {
        return new Flaw("the \"" + key + "\" of " + owner + " is " + Data.describe(text(key)) + ", and must be "
                + wanted + ".");
    }
}
