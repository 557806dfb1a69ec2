package dev.ballast.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a file as people's tools save it: UTF-8, UTF-16 or UTF-32, with a byte order mark or not, or Windows-1252. */
public final class TextFile {
    private static final int MAX_BYTES = 256 * 1024 * 1024;
    private static final String TOO_LARGE = "it is larger than the limit of 256 MB.";
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern CONFLICT_MARKER = Pattern.compile("^<{7} ", Pattern.MULTILINE);

    private final String text;
    private final Charset charset;
    private final boolean marked;

    private TextFile(String decoded, Charset charset) {
        this.marked = decoded.startsWith(BYTE_ORDER_MARK);
        this.text = marked ? decoded.substring(1) : decoded;
        this.charset = charset;
    }

    /**
     * Reads a stream to its end.
     *
     * @throws IOException if it is over 256 MB or is not text; the message is the cause alone
     */
    public static TextFile read(InputStream in) throws IOException {
        if (in.available() > MAX_BYTES) {
            throw new Refusal(TOO_LARGE);
        }
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new Refusal(TOO_LARGE);
        }
        TextFile file = decode(bytes);
        if (file.text.indexOf('\0') >= 0) {
            throw new Refusal("it is not a text file.");
        }
        return file;
    }

    /** Reads a file that people edit and merge. */
    static TextFile read(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new Refusal("it is a folder, not a file.");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return readMerged(in);
        }
    }

    static TextFile readMerged(InputStream in) throws IOException {
        TextFile file = read(in);
        file.refuseConflictMarkers();
        return file;
    }

    static TextFile of(String text) {
        return new TextFile(text, StandardCharsets.UTF_8);
    }

    /** Returns the text, without a byte order mark and with its own line endings. */
    public String text() {
        return text;
    }

    /** Returns other text in this file's encoding. */
    byte[] encode(String newText) {
        return (marked ? BYTE_ORDER_MARK + newText : newText).getBytes(charset);
    }

    private void refuseConflictMarkers() throws Refusal {
        Matcher marker = CONFLICT_MARKER.matcher(text);
        if (text.contains("<<<<<<<") && marker.find()) {
            throw new Refusal(
                    (int) text.substring(0, marker.end()).lines().count(),
                    "it has a git conflict marker (<<<<<<<). Finish the merge first.");
        }
    }

    private static TextFile decode(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        try {
            return new TextFile(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(), charset);
        } catch (CharacterCodingException notUnicode) {
            Charset fallback = charset.equals(StandardCharsets.UTF_8) ? Charset.forName("windows-1252") : charset;
            return new TextFile(new String(bytes, fallback), fallback);
        }
    }

    /** Our formats open with an ASCII character, so where there is no mark, the zero bytes tell the encoding. */
    private static Charset charsetOf(byte[] bytes) {
        String head = HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length));
        if (head.matches("fffe0000|..000000")) {
            return Charset.forName("UTF-32LE");
        }
        if (head.matches("0000feff|000000..")) {
            return Charset.forName("UTF-32BE");
        }
        if (head.matches("(fffe|..00).*")) {
            return StandardCharsets.UTF_16LE;
        }
        return head.matches("(feff|00..).*") ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }
}
