package dev.ballast.file.internal;

import java.util.regex.Pattern;

/** A string with an escape that its format lacks was typed as a Windows path, and its backslashes stand for themselves. */
final class Backslashes {
    private static final Pattern WELL_ESCAPED =
            Pattern.compile("(?:[^\\\\]++|\\\\[\"'\\\\/bfnrt]|\\\\u\\p{XDigit}{4}|\\\\U00\\p{XDigit}{6})*+");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    private Backslashes() {}

    /** Takes a string as it is in a file, from its opening quote, and returns one that a parser reads as was meant. */
    static String mended(String quoted) {
        if (quoted.indexOf('\\') < 0 || WELL_ESCAPED.matcher(quoted).matches()) {
            return quoted;
        }
        return ESCAPE.matcher(quoted).replaceAll(escape -> {
            char escaped = escape.group(1).charAt(0);
            return escaped == '\\' || escaped == quoted.charAt(0) ? "$0" : "\\\\$0";
        });
    }
}
