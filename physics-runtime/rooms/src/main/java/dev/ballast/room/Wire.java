package dev.ballast.room;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** What both ends of the protocol agree on. docs/rooms-protocol.md has it in words. */
final class Wire {
    static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    static final int VERSION = 1;

    // The first byte of a binary message.
    static final byte BATCH = 1;
    static final byte SCENE = 2;
    static final byte EDITS = 3;

    // The first byte of a record in a batch.
    static final byte ADD = 1;
    static final byte UPDATE = 2;
    static final byte REMOVE = 3;

    /** A client's message. What is no number is NaN here, so that it is refused as one that is not finite is. */
    record Write(String entity, Map<String, Double> values) {
        /** Returns nothing for a malformed message. */
        static Optional<Write> parse(String text) {
            try {
                JsonNode message = JSON.readTree(text);
                if (!message.path("entity").isTextual()
                        || !message.path("set").isObject()
                        || message.get("set").size() > Integer.SIZE) {
                    return Optional.empty();
                }
                Map<String, Double> values = new LinkedHashMap<>();
                message.get("set")
                        .forEachEntry((name, value) -> values.put(
                                name, value.isNumber() || value.isBoolean() ? value.asDouble() : Double.NaN));
                return Optional.of(new Write(message.get("entity").asText(), values));
            } catch (JsonProcessingException e) {
                return Optional.empty();
            }
        }

        String toText() {
            return JSON.createObjectNode()
                    .put("entity", entity)
                    .putPOJO("set", values)
                    .toString();
        }
    }

    private Wire() {}

    static ObjectNode message(String type) {
        return JSON.createObjectNode().put("type", type);
    }

    static int readVarint(ByteBuffer in) {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            value |= (next & 0x7f) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    static byte[] readBytes(ByteBuffer in) {
        int length = readVarint(in);
        if (length < 0 || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }

    static String readText(ByteBuffer in) {
        return new String(readBytes(in), StandardCharsets.UTF_8);
    }
}
