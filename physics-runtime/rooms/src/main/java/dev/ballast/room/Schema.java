package dev.ballast.room;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of a room, as a server and its clients must agree on them. */
record Schema(List<Kind> kinds) {
    /** Returns a digest of every name, type and writer, in their order. */
    String hash() {
        try {
            return HexFormat.of()
                    .formatHex(
                            MessageDigest.getInstance("SHA-256")
                                    .digest(toJson().toString().getBytes(StandardCharsets.UTF_8)),
                            0,
                            8);
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    Optional<Kind> find(String name) {
        return kinds.stream().filter(kind -> kind.name.equals(name)).findFirst();
    }

    ArrayNode toJson() {
        ArrayNode json = Wire.JSON.createArrayNode();
        for (Kind kind : kinds) {
            ArrayNode fields = json.addObject().put("name", kind.name).putArray("fields");
            kind.fields.forEach(field -> fields.addObject()
                    .put("name", field.name)
                    .put("type", field.type.name().toLowerCase(Locale.ROOT))
                    .put("writer", field.writer.name().toLowerCase(Locale.ROOT)));
        }
        return json;
    }

    static Schema of(JsonNode json) {
        return new Schema(json.valueStream()
                .map(kind -> Kind.of(
                        kind.path("name").asText(),
                        kind.path("fields").valueStream().map(Schema::fieldOf).toArray(Field[]::new)))
                .toList());
    }

    private static Field fieldOf(JsonNode json) {
        return new Field(
                json.path("name").asText(),
                Field.Writer.valueOf(json.path("writer").asText().toUpperCase(Locale.ROOT)),
                Field.Type.valueOf(json.path("type").asText().toUpperCase(Locale.ROOT)),
                value -> value,
                false);
    }
}
