package dev.ballast.file.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ballast.scene.Data;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads JSON as people type it into {@link Data}. */
public final class JsonInput {
    static final int MAX_NESTING = 100;
    private static final int DIGITS_THAT_A_DOUBLE_HOLDS = 15;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxTokenCount(Long.MAX_VALUE) // With no limit at all, the parser does not count.
                    .build())
            .build();
    /** Reads something from a parser that stands before the first token. */
    @FunctionalInterface
    interface Reading<T> {
        T from(JsonParser parser) throws IOException;
    }

    private final TextFile file;

    public JsonInput(TextFile file) {
        this.file = file;
    }

    /** Runs through the text from its start. A syntax error becomes a {@link Refusal} with its line. */
    <T> T read(Reading<T> reading) throws IOException {
        try (JsonParser parser = FACTORY.createParser(new MendedJson(file.reader()))) {
            try {
                return reading.from(parser);
            } catch (JsonProcessingException e) {
                throw SyntaxErrors.refusal(
                        e,
                        Objects.requireNonNullElse(e.getLocation(), parser.currentLocation())
                                .getLineNr());
            }
        }
    }

    /** Returns the bytes that the file takes up. */
    long size() {
        return file.size();
    }

    static int lineOf(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }

    /** Reads the value that starts at the current token. */
    static Object value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> array(parser);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser.getText());
            case VALUE_TRUE -> true;
            case VALUE_FALSE -> false;
            case VALUE_NULL -> Data.NULL;
            default -> parser.getText();
        };
    }

    static Map<String, Object> object(JsonParser parser) throws IOException {
        Map<String, Object> object = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            object.put(key, value(parser));
        }
        return object;
    }

    private static List<Object> array(JsonParser parser) throws IOException {
        List<Object> array = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(parser));
        }
        return array;
    }

    /** A number stays exact where a double would change it, so that another tool's long ids survive a save. */
    private static Object number(String text) {
        try {
            BigDecimal exact = new BigDecimal(text);
            double nearest = Double.parseDouble(text);
            boolean plainlyFits =
                    exact.precision() <= DIGITS_THAT_A_DOUBLE_HOLDS && Math.abs((long) exact.scale()) < 100;
            if (plainlyFits
                    || (Double.isFinite(nearest) && exact.compareTo(new BigDecimal(Data.format(nearest))) == 0)) {
                return nearest;
            }
            return exact;
        } catch (NumberFormatException notFinite) {
            return text;
        }
    }
}
