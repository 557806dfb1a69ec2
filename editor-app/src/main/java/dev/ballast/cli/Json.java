package dev.ballast.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.ballast.scene.Data;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** The output of {@code --json}: a line for each body, joint, event or problem, so that grep and diff work on it. */
final class Json {
    private Json() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static JsonNode number(double value) {
        return Double.isFinite(value)
                ? JsonNodeFactory.instance.rawValueNode(new RawValue(Data.format(Data.tidy(value))))
                : JsonNodeFactory.instance.nullNode();
    }

    static ArrayNode numbers(double... values) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        Arrays.stream(values).mapToObj(Json::number).forEach(array::add);
        return array;
    }

    static ArrayNode vector(Vector3dc vector) {
        return numbers(vector.x(), vector.y(), vector.z());
    }

    static void print(ObjectNode result, PrintWriter out) {
        out.print(layOut(result, 0) + "\n");
    }

    private static String layOut(JsonNode node, int depth) {
        if (depth == 2 || node.isEmpty()) {
            return node.toString();
        }
        Stream<String> items = node.isArray()
                ? node.valueStream().map(item -> layOut(item, depth + 1))
                : node.propertyStream()
                        .map(entry -> JsonNodeFactory.instance.textNode(entry.getKey()) + ": "
                                + layOut(entry.getValue(), depth + 1));
        String closing = "\n" + "  ".repeat(depth);
        String opening = closing + "  ";
        return items.collect(Collectors.joining(
                "," + opening, (node.isArray() ? "[" : "{") + opening, closing + (node.isArray() ? "]" : "}")));
    }
}
