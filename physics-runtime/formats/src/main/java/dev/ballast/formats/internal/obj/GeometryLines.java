package dev.ballast.formats.internal.obj;

import dev.ballast.scene.Data;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Hands the OBJ parser only vertices and faces, checked and free of comments, and counts lines for it. So a mistake gets
 * a line and a cause, and one in a part that physics ignores, such as a texture coordinate, does no harm.
 */
final class GeometryLines extends LineNumberReader {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d*+,\\d.*");
    private static final Pattern INDEX = Pattern.compile("-?0*[1-9]\\d{0,8}");

    private final Matcher number = NUMBER.matcher("");
    private final Matcher index = INDEX.matcher("");

    GeometryLines(Reader text) {
        super(text);
    }

    @Override
    public @Nullable String readLine() throws IOException {
        for (String line = statement(); line != null; line = statement()) {
            StringTokenizer words = new StringTokenizer(line, " \t\u00A0\uFEFF");
            String keyword = words.hasMoreTokens() ? words.nextToken() : "";
            if (keyword.equalsIgnoreCase("v")) {
                return vertex(words);
            }
            if (keyword.equalsIgnoreCase("f")) {
                return face(words);
            }

            if (line.startsWith("version https://git-lfs")) {
                throw new IOException("it is a Git LFS pointer. Run \"git lfs pull\" to get the model.");
            }
        }
        return null;
    }

    /** Returns a line without its comment, joined to the next where it ends in a backslash. */
    private @Nullable String statement() throws IOException {
        StringBuilder joined = new StringBuilder();
        for (String line = super.readLine(); line != null; line = super.readLine()) {
            int comment = line.indexOf('#');
            String code = (comment < 0 ? line : line.substring(0, comment)).stripTrailing();
            if (!code.endsWith("\\")) {
                return joined.isEmpty() ? code : joined.append(code).toString();
            }
            joined.append(code, 0, code.length() - 1).append(' ');
        }
        return joined.isEmpty() ? null : joined.toString();
    }

    /** Whatever follows x, y and z is a weight or a colour. */
    private String vertex(StringTokenizer words) throws IOException {
        StringBuilder clean = new StringBuilder("v");
        for (int axis = 0; axis < 3; axis++) {
            if (!words.hasMoreTokens()) {
                throw new IOException("a vertex needs three numbers.");
            }
            String word = words.nextToken();
            if (!number.reset(word).matches()) {
                throw new IOException(Data.describe(word)
                        + (DECIMAL_COMMA.matcher(word).matches()
                                ? " has a decimal comma, and OBJ needs a point. Export it again with English number formats."
                                : " is not a number."));
            }
            clean.append(' ').append(word);
        }
        return clean.toString();
    }

    private String face(StringTokenizer words) throws IOException {
        if (words.countTokens() < 3) {
            throw new IOException("a face needs at least three vertices.");
        }
        StringBuilder clean = new StringBuilder("f");
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            int slash = word.indexOf('/');
            String vertex = slash < 0 ? word : word.substring(0, slash);
            if (!index.reset(vertex).matches()) {
                throw new IOException(Data.describe(word) + " is not the number of a vertex; they count from 1.");
            }
            clean.append(' ').append(vertex);
        }
        return clean.toString();
    }
}
