package dev.ballast.file.internal;

import com.fasterxml.jackson.core.JsonToken;
import dev.ballast.scene.Data;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Reads other files as forgivingly as a scene is read, into maps, lists and plain values, and writes such values as a scene has them. */
public final class DataFile {
    private DataFile() {}

    /**
     * Reads a JSON file that holds one object.
     *
     * @throws IOException naming the file, the line and the cause
     */
    public static Map<String, Object> readJson(Path file) throws IOException {
        return read(
                file,
                text -> new JsonInput(text).read(parser -> {
                    if (parser.nextToken() != JsonToken.START_OBJECT) {
                        throw new Refusal(
                                1, parser.currentToken() == null ? "it is empty" : "it must open with a brace");
                    }
                    Map<String, Object> object = JsonInput.object(parser);
                    if (parser.nextToken() != null) {
                        throw new Refusal(JsonInput.lineOf(parser), "more text follows the closing brace");
                    }
                    return object;
                }));
    }

    /** Reads a TOML file, and fails as {@link #readJson} does. */
    public static Map<String, Object> readToml(Path file) throws IOException {
        return read(file, text -> TomlInput.read(text.text()));
    }

    /** Returns {@link Data} as JSON on one line. A map keeps its order. */
    public static String toJson(Object data) {
        return JsonText.of(data);
    }

    private static Map<String, Object> read(Path file, Parser parser) throws IOException {
        try {
            return parser.parse(TextFile.read(file));
        } catch (IOException e) {
            throw Refusal.explain("read", file, e);
        } catch (OutOfMemoryError e) {
            throw Refusal.explain("read", file, Refusal.outOfMemory());
        }
    }

    @FunctionalInterface
    private interface Parser {
        Map<String, Object> parse(TextFile text) throws IOException;
    }
}
