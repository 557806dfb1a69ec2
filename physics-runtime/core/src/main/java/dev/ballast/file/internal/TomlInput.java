package dev.ballast.file.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.ballast.scene.Data;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads TOML into maps, lists and plain values. */
final class TomlInput {

    private static final int LOOK_BACK_LINES = 100;
    private static final int LOOK_BACK_CHARACTERS = 10_000_000;
    private static final TomlMapper MAPPER = new TomlMapper(TomlFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(JsonInput.MAX_NESTING)
                    .build())
            .build());
    /** An unclosed string takes all the rest, so that its end is sought only once. */
    private static final Pattern SLIP_OR_TEXT =
            Pattern.compile(TomlTable.STRING + "|[\"'](?s:.*+)|#.*+|,(?=\\h*+})|(?<==)\\h*+(?i:true|false)\\b");

    private TomlInput() {}

    static Map<String, Object> read(String text) throws Refusal {
        List<String> lines = SLIP_OR_TEXT
                .matcher(text.replace('\u00A0', ' '))
                .replaceAll(found -> Matcher.quoteReplacement(mended(found.group())))
                .lines()
                .toList();
        try {
            Map<String, Object> document = parse(lines);
            for (Map.Entry<String, Object> entry : document.entrySet()) {
                entry.setValue(withDoubles(entry.getValue(), 1));
            }
            return document;
        } catch (JsonProcessingException e) {
            int lookBack = Math.min(LOOK_BACK_LINES, LOOK_BACK_CHARACTERS / (text.length() + 1));
            throw SyntaxErrors.refusal(e, firstLineWith(e, lines, lookBack));
        }
    }

    /** TOML forbids a Windows path in double quotes, a comma before a closing brace, and {@code True}. */
    private static String mended(String found) {
        return switch (found.charAt(0)) {
            case '"' -> found.startsWith("\"\"\"") ? found : Backslashes.mended(found);
            case '\'', '#' -> found;
            case ',' -> "";
            default -> found.toLowerCase(Locale.ROOT);
        };
    }

    private static Map<String, Object> parse(List<String> lines) throws JsonProcessingException {
        return MAPPER.readValue(String.join("\n", lines), new TypeReference<>() {});
    }

    /** The parser notices a repeated key or an open bracket only further down. */
    private static int firstLineWith(JsonProcessingException error, List<String> lines, int lookBack) {
        int line =
                error.getLocation() == null ? 0 : Math.min(error.getLocation().getLineNr(), lines.size());
        int earliest = Math.max(1, line - lookBack);
        while (line > earliest && failsAlike(lines.subList(0, line - 1), error)) {
            line--;
        }
        return line;
    }

    private static boolean failsAlike(List<String> lines, JsonProcessingException error) {
        try {
            parse(lines);
            return false;
        } catch (JsonProcessingException e) {
            return Objects.equals(e.getOriginalMessage(), error.getOriginalMessage());
        }
    }

    /** The parser gives decimals as {@link BigDecimal}, which in {@link Data} means a number too large for a double. */
    private static Object withDoubles(Object parsed, int depth) throws Refusal {
        if (depth > JsonInput.MAX_NESTING) {
            throw new Refusal(SyntaxErrors.TOO_DEEP);
        }
        if (parsed instanceof List<?> list) {
            List<Object> copy = new ArrayList<>();
            for (Object item : list) {
                copy.add(withDoubles(item, depth + 1));
            }
            return copy;
        }
        if (parsed instanceof Map<?, ?> table) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : table.entrySet()) {
                copy.put(entry.getKey(), withDoubles(entry.getValue(), depth + 1));
            }
            return copy;
        }
        return parsed instanceof BigDecimal number && Double.isFinite(number.doubleValue())
                ? number.doubleValue()
                : parsed;
    }
}
