package dev.ballast.file.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewords the parser's messages, which speak of its own classes and settings, for someone who edits the file. */
final class SyntaxErrors {
    static final String TOO_DEEP =
            "its brackets are nested too deeply, past the limit of " + JsonInput.MAX_NESTING + " levels";

    private static final List<Map.Entry<Pattern, String>> REWORDINGS = List.of(
            reword("^Duplicate field '(.*)'$", "the key \"$1\" appears twice in one object"),
            reword("^Duplicate key.*", "a key appears twice in one table"),
            reword(
                    "^(Unexpected end-of-input|Premature end of file).*",
                    "it ends too early; a closing bracket or quote is missing, or the file was cut short"),
            reword("^Unexpected close marker '(.)': expected '(.)'.*", "found $1 where $2 should be"),
            reword(
                    "^Illegal unquoted character.*",
                    "a closing quote is missing, or text in quotes has a tab or a line break"),
            reword(
                    "^(?:Unrecognized|Non-standard) token '(.*?)'.*",
                    "$1 is not a number, true, false or null; text needs double quotes"),
            reword("^Unexpected character \\('[“”‘’].*", "it has curly quotes; use straight ones (\")"),
            reword(
                    "^Unexpected character \\('(.+?)' .*expecting comma.*",
                    "a comma or a closing bracket is missing before $1"),
            reword(
                    "^Unexpected character \\('(.+?)' .*expecting a colon.*",
                    "found $1 where a colon should follow a key (a number needs a decimal point, not a comma)"),
            reword("^Unexpected character \\('(.+?)' .*", "$1 is out of place"),
            reword("^Document nesting depth.*", TOO_DEEP),
            reword("^(Number value|Name|String value) length.*", "a number, a key or a text in it is too long"),
            reword("^Invalid number representation \\('(.{1,40}?)'\\).*", "$1 is too large a number"),
            reword("^Unknown token.*", "a value or a key is malformed; text needs quotes, and a comment starts with #"),
            reword(" \\([^()]*`.*", ""));

    private SyntaxErrors() {}

    static Refusal refusal(JsonProcessingException error, int line) {
        String message = Objects.requireNonNullElse(error.getOriginalMessage(), "it is malformed");
        for (Map.Entry<Pattern, String> rewording : REWORDINGS) {
            Matcher matcher = rewording.getKey().matcher(message);
            if (matcher.find()) {
                return new Refusal(line, matcher.replaceFirst(rewording.getValue()));
            }
        }
        return new Refusal(line, message);
    }

    private static Map.Entry<Pattern, String> reword(String pattern, String replacement) {
        return Map.entry(Pattern.compile(pattern, Pattern.DOTALL), replacement);
    }
}
