package dev.ballast.file.internal;

import dev.ballast.scene.internal.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Edits the keys of one top-level table in valid TOML text, leaving every other character where it is. */
final class TomlTable {
    static final String STRING = "\"{3}(?:[^\"\\\\]++|\\\\(?s:.)|\"(?!\"\"))*+\"{3,5}|'{3}(?s:.*?)'{3,5}"
            + "|\"(?:[^\"\\\\]++|\\\\.)*+\"|'[^']*+'";
    private static final Pattern TOKEN = Pattern.compile(STRING + "|#[^\\r\\n]*+|\\r\\n?|\\H");

    /** A header or an assignment, by offsets into the text. A header has no value, and its {@code valueStart} is -1. */
    private record Statement(String path, int start, int valueStart, int end, int lineEnd) {}

    private final String text;
    private final String table;
    private final String newline;
    private final List<Statement> statements = new ArrayList<>();
    private String header = "";
    private @Nullable Statement lastInTable;
    private String keyPrefix = "";

    TomlTable(String text, String table) {
        this.newline = text.contains("\r\n") ? "\r\n" : "\n";
        this.text = text;
        this.table = table;
        scan();
    }

    /** Returns the text with a key set to a TOML value: in place, or else on a new line at the table's end. */
    String with(String key, String value) {
        Optional<Statement> old = find(key);
        if (old.isPresent()) {
            return splice(old.get().valueStart(), old.get().end(), value + commentsWithin(old.get()));
        }
        String line = keyPrefix + key + " = " + value;
        if (lastInTable != null) {
            return splice(lastInTable.lineEnd(), lastInTable.lineEnd(), newline + line);
        }
        String gap = text.isBlank() ? "" : newline.repeat(text.endsWith("\n") ? 1 : 2);
        return text + gap + "[" + table + "]" + newline + line + newline;
    }

    /** Returns the text without a key. Its comments stay. */
    String without(String key) {
        return find(key).map(this::remove).orElse(text);
    }

    private String remove(Statement old) {
        String comments = (commentsWithin(old) + text.substring(old.end(), old.lineEnd())).strip();
        int end = comments.isEmpty() ? Math.min(text.length(), old.lineEnd() + newline.length()) : old.lineEnd();
        return splice(old.start(), end, comments);
    }

    /** A list may span lines, with comments between its items. */
    private String commentsWithin(Statement statement) {
        return TOKEN.matcher(text)
                .region(statement.valueStart(), statement.end())
                .results()
                .filter(token -> token.group().startsWith("#"))
                .map(comment -> " " + comment.group())
                .collect(Collectors.joining());
    }

    private Optional<Statement> find(String key) {
        String path = pathOf(table + "." + key);
        return statements.stream()
                .filter(statement -> statement.path().equals(path))
                .findFirst();
    }

    private String splice(int start, int end, String replacement) {
        return text.substring(0, start) + replacement + text.substring(end);
    }

    private void scan() {
        int start = -1;
        int equals = -1;
        int end = -1;
        int depth = 0;
        Matcher tokens = TOKEN.matcher(text + "\n");
        while (tokens.find()) {
            char first = tokens.group().charAt(0);
            boolean endsLine = first == '\n' || first == '\r';
            if (endsLine && depth == 0 && start >= 0) {
                add(start, equals, end, tokens.start());
                start = -1;
                equals = -1;
            } else if (!endsLine && first != '#') {
                start = start < 0 ? tokens.start() : start;
                equals = equals < 0 && first == '=' ? tokens.start() : equals;
                end = tokens.end();
                depth += first == '[' || first == '{' ? 1 : 0;
                depth -= first == ']' || first == '}' ? 1 : 0;
            }
        }
    }

    private void add(int start, int equals, int end, int lineEnd) {
        Statement statement;
        if (equals < 0) {
            header = pathOf(text.substring(start + 1, end - 1));
            statement = new Statement(header, start, -1, end, lineEnd);
        } else {
            String path = (header.isEmpty() ? "" : header + ".") + pathOf(text.substring(start, equals));
            int valueStart =
                    end - text.substring(equals + 1, end).stripLeading().length();
            statement = new Statement(path, start, valueStart, end, lineEnd);
            statements.add(statement);
        }
        boolean dottedAtTop = header.isEmpty() && statement.path().startsWith(table + ".");
        if (header.equals(table) || dottedAtTop) {
            lastInTable = statement;
            keyPrefix = dottedAtTop ? table + "." : "";
        }
    }

    private static String pathOf(String keys) {
        return Spelling.fold(keys.replaceAll("[\"'\\h]", ""));
    }
}
