package dev.ballast.formats.internal.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.scene.internal.SizeLimits;
import java.io.IOException;
import java.util.Set;

/** Parses JSON within limits. R.U.B.E. writes comments into it, so those are allowed. */
public final class JsonTree {
    /** The lists of glTF, R.U.B.E. and Tiled whose items become entities. */
    private static final Set<String> ENTITY_LISTS = Set.of("nodes", "body", "joint", "objects");

    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Sources.MAX_BYTES)
                    .maxNestingDepth(100)
                    .maxTokenCount(10_000_000)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build());

    private JsonTree() {}

    /** Parses a text that should be one object. The sort, such as "a glTF file", is for the message if it is none. */
    public static ObjectNode parse(SourceText text, String sort) throws IOException {
        if (!text.opensWith('{') && !text.opensWith('/')) {
            throw new Flaw("it is not " + sort + ".");
        }
        try (JsonParser parser = JSON.createParser(text.reader())) {
            measure(text);
            if (!(JSON.<JsonNode>readTree(parser) instanceof ObjectNode tree)) {
                throw new Flaw("it is not " + sort + ".");
            }
            if (parser.nextToken() != null) {
                throw new Flaw("more text follows its JSON, on line "
                        + parser.currentLocation().getLineNr() + ".");
            }
            return tree;
        } catch (StreamConstraintsException e) {
            throw new Flaw(
                    "its JSON is too large or too deeply nested: the limits are 10,000,000 keys, values and brackets, and 100 levels.");
        } catch (JsonProcessingException e) {
            String cause = e.getOriginalMessage();
            throw new Flaw(
                    cause.contains("end-of-input")
                            ? "it is cut short: its JSON does not end."
                            : "its JSON is broken on line " + e.getLocation().getLineNr() + ": "
                                    + cause.replaceFirst("(?s)(:| \\(for ).*", "") + ".");
        }
    }

    /** Meets the limits before there is a tree, which takes many times the room of its text. */
    private static void measure(SourceText text) throws IOException {
        try (JsonParser parser = JSON.createParser(text.reader())) {
            int entities = 0;
            for (JsonToken token = parser.nextToken();
                    token != null && !parser.getParsingContext().inRoot();
                    token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT
                        && isEntityList(parser.getParsingContext().getParent())
                        && ++entities > SizeLimits.MAX_ENTITIES) {
                    throw Flaw.tooManyEntities();
                }
            }
        }
    }

    private static boolean isEntityList(JsonStreamContext holder) {
        return holder.inArray()
                && ENTITY_LISTS.contains(String.valueOf(holder.getParent().getCurrentName()));
    }
}
