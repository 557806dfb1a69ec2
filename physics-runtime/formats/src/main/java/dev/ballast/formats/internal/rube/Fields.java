package dev.ballast.formats.internal.rube;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.formats.internal.input.Flaw;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * One object of a file. A missing value is zero or false, a zero vector may be the number 0, and a float may be its bits in hexadecimal.
 *
 * @param owner what a message calls it, such as "body 3"
 */
record Fields(JsonNode json, String owner) {
    private static final Pattern HEX_FLOAT = Pattern.compile("\\p{XDigit}{8}");
    private static final double FARTHEST = 1e6;

    boolean has(String key) {
        return json.hasNonNull(key);
    }

    String text(String key) {
        return has(key) ? json.get(key).asText() : "";
    }

    /** Returns its name, or else what messages call it. */
    String label() {
        return text("name").isBlank() ? owner : text("name");
    }

    boolean flag(String key) {
        return flag(key, false);
    }

    boolean flag(String key, boolean fallback) {
        JsonNode value = json.path(key);
        if (has(key) && !value.isBoolean() && !value.isNumber()) {
            throw wrong(key, "true or false");
        }
        return has(key) ? value.asBoolean() : fallback;
    }

    int integer(String key, int fallback) {
        if (has(key) && !json.get(key).canConvertToExactIntegral()) {
            throw wrong(key, "a whole number");
        }
        return has(key) ? (int) json.get(key).longValue() : fallback;
    }

    double number(String key) {
        return number(key, 0);
    }

    double number(String key, double fallback) {
        return has(key) ? numberIn(json.get(key), key) : fallback;
    }

    Vector2dc vector(String key) {
        JsonNode value = json.path(key);
        if (!has(key) || (value.isNumber() && value.doubleValue() == 0)) {
            return new Vector2d();
        }
        if (!value.isObject()) {
            throw wrong(key, "a vector");
        }
        return point(value.path("x"), value.path("y"), key);
    }

    List<Vector2dc> vertices() {
        JsonNode xs = json.path("vertices").path("x");
        JsonNode ys = json.path("vertices").path("y");
        if (!xs.isArray() || !ys.isArray() || xs.size() != ys.size()) {
            throw wrong("vertices", "two lists, \"x\" and \"y\", of one length");
        }
        return IntStream.range(0, xs.size())
                .mapToObj(i -> point(xs.get(i), ys.get(i), "vertices"))
                .toList();
    }

    Fields object(String key) {
        if (!json.path(key).isObject()) {
            throw wrong(key, "an object");
        }
        return new Fields(json.get(key), owner);
    }

    /** Returns the objects in a list. Each is called by the key, its index and then the suffix. */
    List<Fields> objects(String key, String suffix) {
        JsonNode list = json.path(key);
        if (has(key) && !list.isArray()) {
            throw wrong(key, "a list");
        }
        List<Fields> objects = new ArrayList<>();
        for (JsonNode item : list) {
            if (!item.isObject()) {
                throw wrong(key, "a list of objects");
            }
            objects.add(new Fields(item, key + " " + objects.size() + suffix));
        }
        return objects;
    }

    void noteCustomProperties(Notes notes) {
        for (JsonNode property : json.path("customProperties")) {
            notes.add("Custom properties were left out.", property.path("name").asText());
        }
    }

    Flaw wrong(String key, String wanted) {
        return new Flaw("\"" + key + "\" of " + owner + " is not " + wanted + ".");
    }

    private Vector2dc point(JsonNode x, JsonNode y, String key) {
        Vector2d point = new Vector2d(numberIn(x, key), numberIn(y, key));
        if (point.length() > FARTHEST) {
            throw wrong(key, "within 1,000 km of zero");
        }
        return point;
    }

    private double numberIn(JsonNode value, String key) {
        if (value.isMissingNode()) {
            return 0;
        }
        float number = value.isNumber()
                ? value.floatValue()
                : value.isTextual() && HEX_FLOAT.matcher(value.asText()).matches()
                        ? Float.intBitsToFloat(Integer.parseUnsignedInt(value.asText(), 16))
                        : Float.NaN;
        if (!Float.isFinite(number)) {
            throw wrong(key, "a finite number, or the eight hexadecimal digits of one");
        }
        return Floats.tidy(number);
    }
}
