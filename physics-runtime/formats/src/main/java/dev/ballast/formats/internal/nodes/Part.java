package dev.ballast.formats.internal.nodes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.formats.internal.draft.Tidy;
import dev.ballast.formats.internal.input.Flaw;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A part of a file's JSON that knows its place, so that a mistake can be named. Every key may be missing. */
record Part(JsonNode json, String place) {
    boolean exists() {
        return !json.isMissingNode() && !json.isNull();
    }

    boolean has(String key) {
        return json.hasNonNull(key);
    }

    Part get(String key) {
        return new Part(json.path(key), place.isEmpty() ? key : place + "." + key);
    }

    Part extension(String name) {
        return get("extensions").get(name);
    }

    List<Part> items() {
        if (exists() && !json.isArray()) {
            throw wrong("a list");
        }
        return IntStream.range(0, json.size()).mapToObj(this::at).toList();
    }

    Part at(int index) {
        return new Part(json.path(index), place + "[" + index + "]");
    }

    /** Returns the item of this list that an index names. */
    Part namedBy(Part index) {
        Part item = at(index.index());
        if (!item.exists()) {
            throw new Flaw(index.place + " names " + item.place + ", which the file does not have.");
        }
        return item;
    }

    /** OMI writes -1 for no index. */
    boolean isIndex() {
        return exists() && !(json.isNumber() && json.asDouble() == -1);
    }

    int index() {
        if (!json.isNumber() || !json.canConvertToExactIntegral() || !json.canConvertToInt() || json.asInt() < 0) {
            throw wrong("an index");
        }
        return json.asInt();
    }

    double number(double otherwise) {
        if (exists() && !(json.isNumber() && Double.isFinite(json.asDouble()))) {
            throw wrong("a number");
        }
        return exists() ? Tidy.number(json.asDouble()) : otherwise;
    }

    /** Returns a number that cannot be negative. */
    double amount(double otherwise) {
        if (number(0) < 0) {
            throw wrong("0 or more");
        }
        return number(otherwise);
    }

    boolean flag() {
        if (exists() && !json.isBoolean()) {
            throw wrong("true or false");
        }
        return json.asBoolean();
    }

    /** Returns a word in lower case. */
    String word(String otherwise) {
        if (exists() && !json.isTextual()) {
            throw wrong("text");
        }
        return exists() ? json.asText().toLowerCase(Locale.ROOT) : otherwise;
    }

    Optional<Vector3dc> vector() {
        return numbers(3).map(Vector3d::new);
    }

    Quaterniondc rotation() {
        Quaterniond rotation = numbers(4)
                .map(parts -> new Quaterniond(parts[0], parts[1], parts[2], parts[3]).normalize())
                .orElseGet(Quaterniond::new);
        if (!rotation.isFinite()) {
            throw wrong("a rotation");
        }
        return rotation;
    }

    Flaw wrong(String wanted) {
        return new Flaw(place + " must be " + wanted + ".");
    }

    private Optional<double[]> numbers(int count) {
        if (exists() && items().size() != count) {
            throw wrong(count + " numbers");
        }
        return exists()
                ? Optional.of(
                        items().stream().mapToDouble(item -> item.number(0)).toArray())
                : Optional.empty();
    }
}
