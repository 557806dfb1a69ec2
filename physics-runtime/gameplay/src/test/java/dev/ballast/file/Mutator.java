package dev.ballast.file;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages files: their bytes, their lines, their values and their structure. */
record Mutator(Random random) {
    private static final Pattern VALUE = Pattern.compile("\"[^\"\\n]*+\"(?!:)|-?\\d[\\d.]*+|true|false");
    private static final Pattern KEY = Pattern.compile("\"\\w++\"(?=:)|\\w++(?= ?=)");
    private static final Pattern GROUP = Pattern.compile("\\[[^\\[\\]]*+]|\\{[^{}]*+}|<[^<>]*+/>");
    private static final List<String> VALUES = List.of(
            "0",
            "-1",
            "1",
            "2",
            "3",
            "0.5",
            "1e-9",
            "1e-300",
            "1e7",
            "-1e7",
            "1e39",
            "1e999",
            "1e9999999999",
            "2147483647",
            "4294967296",
            "NaN",
            "null",
            "true",
            "\"\"",
            "\"x\"",
            "\".\"",
            "\"/\"",
            "\"..\"",
            "\"\\u0000\"",
            "\"\\ud800\"",
            "\"$1\\x\"",
            "\"٣\"",
            "[]",
            "{}",
            "[0, 0, 0]",
            "[0, 0, 0, 0]",
            "[1e-300, 1e7, -1]",
            "[[]]",
            "[null]",
            "{\"\": null}");

    byte[] mutate(byte[] file) {
        // In this encoding a character is a byte, so binary files pass through.
        String text = new String(file, StandardCharsets.ISO_8859_1);
        for (int left = 1 + random.nextInt(2); left > 0 && !text.isEmpty(); left--) {
            text = mutate(text);
        }
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private String mutate(String text) {
        int at = random.nextInt(text.length());
        return switch (random.nextInt(12)) {
            case 0 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
            case 1 -> text.substring(0, at) + text.substring(Math.min(text.length(), at + (1 << random.nextInt(14))));
            case 2 -> replace(text, Pattern.compile(".+\\n"), line -> line.repeat(2 * random.nextInt(2)));
            case 3, 4 -> replace(text, KEY, key -> any(text, KEY));
            case 5, 6 -> replace(text, VALUE, value -> any(text, VALUE));
            case 7 -> replace(text, GROUP, group -> random.nextBoolean() ? any(text, GROUP) : awkwardValue());
            default -> replace(text, VALUE, value -> awkwardValue());
        };
    }

    private String awkwardValue() {
        return new String(
                VALUES.get(random.nextInt(VALUES.size())).getBytes(StandardCharsets.UTF_8),
                StandardCharsets.ISO_8859_1);
    }

    private String any(String text, Pattern sort) {
        return pick(text, sort).map(MatchResult::group).orElse("");
    }

    private String replace(String text, Pattern sort, UnaryOperator<String> change) {
        return pick(text, sort)
                .map(found ->
                        text.substring(0, found.start()) + change.apply(found.group()) + text.substring(found.end()))
                .orElse(text);
    }

    private Optional<MatchResult> pick(String text, Pattern sort) {
        List<MatchResult> found = sort.matcher(text).results().toList();
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(random.nextInt(found.size())));
    }
}
