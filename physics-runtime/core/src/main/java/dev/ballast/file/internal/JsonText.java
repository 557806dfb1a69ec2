package dev.ballast.file.internal;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.ballast.scene.Data;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes {@link Data} as JSON on one line. */
public final class JsonText {
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private JsonText() {}

    public static String of(Object data) {
        if (data instanceof Double number) {
            return Double.isFinite(number) ? Data.format(number) : quote(number.toString());
        }
        if (data instanceof List<?> list) {
            return list.stream().map(JsonText::of).collect(Collectors.joining(", ", "[", "]"));
        }
        if (data instanceof Map<?, ?> map) {
            return map.isEmpty() ? "{}" : "{ " + members(map) + " }";
        }
        return data instanceof String text ? quote(text) : data.toString();
    }

    /** Returns what goes between an object's braces. */
    static String members(Map<?, ?> map) {
        return map.entrySet().stream()
                .map(entry -> member(entry.getKey().toString(), entry.getValue()))
                .collect(Collectors.joining(", "));
    }

    static String member(String key, Object data) {
        // The parser takes half of a surrogate pair in a value, but not in a key.
        return quote(LONE_SURROGATE.matcher(key).replaceAll("\uFFFD")) + ": " + of(data);
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        // UTF-8 has no bytes for half of a surrogate pair.
        return LONE_SURROGATE
                .matcher(quoted.append('"'))
                .replaceAll(half ->
                        "\\\\u" + HexFormat.of().toHexDigits(half.group().charAt(0)));
    }
}
