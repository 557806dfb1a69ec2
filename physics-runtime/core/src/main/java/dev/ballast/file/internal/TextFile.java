package dev.ballast.file.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;

/**
 * The text of a file as people's tools save it: UTF-8, UTF-16 or UTF-32, with a byte order mark or not, or Windows-1252.
 * It keeps only the bytes, in small pieces, so that the largest file can be read through in a small heap.
 */
public final class TextFile {
    private static final int MAX_BYTES = 256 * 1024 * 1024;
    private static final int PIECE_BYTES = 32 * 1024;
    private static final String TOO_LARGE = "it is larger than the limit of 256 MB.";
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final List<byte[]> pieces;
    private final Charset charset;

    private TextFile(List<byte[]> pieces, Charset charset) {
        this.pieces = pieces;
        this.charset = charset;
    }

    /**
     * Reads a stream to its end.
     *
     * @throws IOException if it is over 256 MB, is not text or has a git conflict marker; the message does not name the file
     */
    public static TextFile read(InputStream in) throws IOException {
        try {
            return load(in);
        } catch (Refusal e) {
            throw e.withLineInWords();
        }
    }

    public static TextFile read(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new Refusal("it is a folder, not a file.");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return load(in);
        }
    }

    /** As {@link #read(InputStream)}, but a failure is a {@link Refusal}. */
    public static TextFile load(InputStream in) throws IOException {
        List<byte[]> pieces = piecesOf(in);
        TextFile file = new TextFile(pieces, charsetOf(pieces.get(0)));
        try {
            TextCheck.run(new InputStreamReader(file.bytes(), file.charset.newDecoder()));
        } catch (CharacterCodingException notUnicode) {
            file = file.charset.equals(StandardCharsets.UTF_8)
                    ? new TextFile(pieces, Charset.forName("windows-1252"))
                    : file;
            TextCheck.run(file.reader());
        }
        return file;
    }

    static TextFile of(String text) {
        return new TextFile(List.of(text.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8);
    }

    /** Returns the text from its start, without a byte order mark and with its own line endings. It need not be closed. */
    public Reader reader() throws IOException {
        InputStream bytes = bytes();
        bytes.skipNBytes(mark().length);
        return new InputStreamReader(bytes, charset);
    }

    /** Returns all that {@link #reader} gives. */
    public String text() throws IOException {
        StringWriter text = new StringWriter();
        reader().transferTo(text);
        return text.toString();
    }

    long size() {
        return pieces.stream().mapToLong(piece -> piece.length).sum();
    }

    /** Returns other text in this file's encoding. */
    byte[] encode(String newText) {
        return (mark().length > 0 ? BYTE_ORDER_MARK + newText : newText).getBytes(charset);
    }

    /** Returns the bytes of the file's byte order mark; none where it has none. */
    private byte[] mark() {
        byte[] mark = String.valueOf(BYTE_ORDER_MARK).getBytes(charset);
        byte[] head = Arrays.copyOf(pieces.get(0), Math.min(mark.length, pieces.get(0).length));

        return charset.newEncoder().canEncode(BYTE_ORDER_MARK) && Arrays.equals(head, mark) ? mark : new byte[0];
    }

    private InputStream bytes() {
        return new SequenceInputStream(Collections.enumeration(
                pieces.stream().map(ByteArrayInputStream::new).toList()));
    }

    private static List<byte[]> piecesOf(InputStream in) throws IOException {
        if (in.available() > MAX_BYTES) {
            throw new Refusal(TOO_LARGE);
        }
        List<byte[]> pieces = new ArrayList<>();
        int size = 0;
        int count;
        do {
            byte[] piece = new byte[PIECE_BYTES];
            count = in.readNBytes(piece, 0, PIECE_BYTES);
            pieces.add(count == PIECE_BYTES ? piece : Arrays.copyOf(piece, count));
            size += count;
            if (size > MAX_BYTES) {
                throw new Refusal(TOO_LARGE);
            }
        } while (count == PIECE_BYTES);
        return pieces;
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
