package dev.ballast.file;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.ballast.scene.Data;
import dev.ballast.scene.Interval;
import dev.ballast.scene.ValueType;

/** The JSON Schema of one type of value. */
final class ValueSchema {
    private ValueSchema() {}

    static ObjectNode of(ValueType<?> type, Interval range) {
        ObjectNode number = bounded("number", range);
        return switch (type.kind()) {
            case NUMBER -> number;
            case INTEGER -> bounded("integer", range);
            case VECTOR -> list(number, 2, 3);
            case ROTATION -> list(number, 3, 4);
            case INTERVAL -> list(number, 2, 2);
            case ONE_OR_TWO -> either(number, list(number, 1, 2));
            case ONE_OR_THREE -> either(number, list(number, 3, 4));
            case AXES -> list(typed("boolean"), 2, 3);
            case LAYER -> either(typed("string"), bounded("integer", new Interval(0, 31)));
            case BOOLEAN -> typed("boolean");
            case CHOICE -> typed("string").putPOJO("enum", type.choices());
            case TEXT, ENTITY, ASSET -> typed("string");
            case COLOR -> typed("string").put("pattern", "^#[0-9a-fA-F]{6}$");
            case LIST -> typed("array").set("items", of(type.element().orElseThrow(), range));
            case MAP ->
                typed("object").set("additionalProperties", of(type.element().orElseThrow(), range));
            case DATA -> JsonNodeFactory.instance.objectNode();
        };
    }

    private static ObjectNode bounded(String type, Interval range) {
        ObjectNode schema = typed(type);
        if (range.min() > -Double.MAX_VALUE) {
            schema.putRawValue("minimum", new RawValue(Data.format(range.min())));
        }
        if (range.max() < Double.MAX_VALUE) {
            schema.putRawValue("maximum", new RawValue(Data.format(range.max())));
        }
        return schema;
    }

    private static ObjectNode list(ObjectNode item, int fewest, int most) {
        return typed("array").put("minItems", fewest).put("maxItems", most).set("items", item);
    }

    private static ObjectNode either(ObjectNode one, ObjectNode other) {
        ObjectNode schema = JsonNodeFactory.instance.objectNode();
        schema.putArray("anyOf").add(one).add(other);
        return schema;
    }

    private static ObjectNode typed(String type) {
        return JsonNodeFactory.instance.objectNode().put("type", type);
    }
}
