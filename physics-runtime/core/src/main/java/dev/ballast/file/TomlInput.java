package dev.ballast.file;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.ballast.scene.Data;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads TOML into maps, lists and plain values. */
final class TomlInput {
    private static final TomlMapper MAPPER = new TomlMapper();
    private static final int LOOK_BACK_LINES = 100;

    private TomlInput() {}

    static Map<String, Object> read(String text) throws Refusal {
        List<String> lines = text.replace('\u00A0', ' ').lines().toList();
        try {
            Map<String, Object> document = parse(lines);
            document.replaceAll((key, value) -> withDoubles(value));
            return document;
        } catch (JsonProcessingException e) {
            throw SyntaxErrors.refusal(e, firstLineWith(e, lines));
        }
    }

    private static Map<String, Object> parse(List<String> lines) throws JsonProcessingException {
        return MAPPER.readValue(String.join("\n", lines), new TypeReference<>() {});
    }

    /** The parser notices a repeated key or an open bracket only further down. */
    private static int firstLineWith(JsonProcessingException error, List<String> lines) {
        int line =
                error.getLocation() == null ? 0 : Math.min(error.getLocation().getLineNr(), lines.size());
        int earliest = Math.max(1, line - LOOK_BACK_LINES);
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
    private static Object withDoubles(Object parsed) {
        if (parsed instanceof List<?> list) {
            return list.stream().map(TomlInput::withDoubles).toList();
        }
        if (parsed instanceof Map<?, ?> table) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            table.forEach((key, value) -> copy.put(key, withDoubles(value)));
            return copy;
        }
        return parsed instanceof BigDecimal number && Double.isFinite(number.doubleValue())
                ? number.doubleValue()
                : parsed;
    }
}
