package dev.ballast.formats.internal.rube;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.List;
import org.joml.Vector2dc;

/** Builds one object of a file. Numbers are plain floats and vectors are written in full, which every loader reads. */
final class Values {
    private final ObjectNode json = JsonNodeFactory.instance.objectNode();

    ObjectNode json() {
        return json;
    }

    Values text(String key, String value) {
        json.put(key, value);
        return this;
    }

    Values flag(String key, boolean value) {
        json.put(key, value);
        return this;
    }

    Values integer(String key, int value) {
        json.put(key, value);
        return this;
    }

    Values number(String key, double value) {
        json.put(key, plain(value));
        return this;
    }

    Values vector(String key, Vector2dc value) {
        return object(key, new Values().number("x", value.x()).number("y", value.y()));
    }

    Values vertices(List<Vector2dc> points) {
        ObjectNode lists = json.putObject("vertices");
        ArrayNode xs = lists.putArray("x");
        ArrayNode ys = lists.putArray("y");
        for (Vector2dc point : points) {
            xs.add(plain(point.x()));
            ys.add(plain(point.y()));
        }
        return this;
    }

    Values object(String key, Values value) {
        json.set(key, value.json);
        return this;
    }

    Values objects(String key, List<Values> values) {
        json.putArray(key).addAll(values.stream().map(Values::json).toList());
        return this;
    }

    private static BigDecimal plain(double value) {
        return new BigDecimal(
                Math.abs(value) < 1e-12
                        ? "0"
                        : BigDecimal.valueOf(Floats.tidy(value))
                                .stripTrailingZeros()
                                .toPlainString());
    }
}
