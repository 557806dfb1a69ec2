package dev.ballast.editor.field;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ballast.scene.Data;
import dev.ballast.scene.Unit;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Any data as a file has it, for a value that no other control can show. Bare words are read as text. */
final class JsonNotation implements TextBox.Notation {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    @Override
    public String exact(Object data) {
        if (data instanceof List<?> list) {
            return list.stream().map(this::exact).collect(Collectors.joining(", ", "[", "]"));
        }
        if (data instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> exact(entry.getKey()) + ": " + exact(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (data instanceof String text) {
            return TextNode.valueOf(text).toString();
        }
        return data instanceof Double number ? Data.format(number) : data == Slot.LEFT_OUT ? "" : data.toString();
    }

    @Override
    public Object read(String typed, Slot slot) {
        String text = typed.strip();
        try {
            return Data.copyOf(JSON.readValue(text, Object.class));
        } catch (JsonProcessingException e) {
            if (text.isEmpty() || "[{\"".indexOf(text.charAt(0)) >= 0) {
                throw new IllegalArgumentException(
                        "Write the value as a scene file would: 2.5, \"text\" or [1, 2, 3].", e);
            }
            return numberOrWords(text, slot.unit());
        }
    }

    private static Object numberOrWords(String text, Unit unit) {
        try {
            return Arithmetic.evaluate(text, unit);
        } catch (IllegalArgumentException notANumber) {
            return text;
        }
    }
}
