package dev.ballast.formats.internal.gltf;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.JsonTree;
import dev.ballast.formats.internal.input.SourceText;
import dev.ballast.formats.internal.input.Sources;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;

/** The JSON of a {@code .gltf} or {@code .glb} file, and the binary chunk that the latter may have. */
public record Container(ObjectNode json, boolean isBinary, Optional<ByteBuffer> chunk) {

    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Reads a stream to its end. Of a {@code .gltf} file, only one copy is held at a time. */
    public static Container read(InputStream in) throws IOException {
        InputStream file = new BufferedInputStream(in);
        file.mark(Integer.BYTES);
        byte[] head = Arrays.copyOf(file.readNBytes(Integer.BYTES), Integer.BYTES);
        file.reset();
        return ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN).getInt() == MAGIC
                ? of(Sources.bytesOf(file))
                : new Container(JsonTree.parse(SourceText.of(file), "a glTF file"), false, Optional.empty());
    }

    public static Container of(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        if (file.length < Integer.BYTES || bytes.getInt(0) != MAGIC) {
            return new Container(parse(file, 0, file.length), false, Optional.empty());
        }
        if (file.length < HEADER_BYTES + CHUNK_HEADER_BYTES) {
            throw new Flaw("it is cut short: it has only " + file.length + " bytes.");
        }
        if (bytes.getInt(4) != 2) {
            throw new Flaw("it is a GLB file of version " + bytes.getInt(4) + ". Export it as glTF 2.0.");
        }
        long length = Integer.toUnsignedLong(bytes.getInt(8));
        if (length > file.length) {
            throw new Flaw("it is cut short: it has " + file.length + " of its " + length + " bytes.");
        }
        if (bytes.getInt(HEADER_BYTES + 4) != JSON_CHUNK) {
            throw new Flaw("it is damaged: its first chunk is not JSON.");
        }
        int text = chunkAt(bytes, HEADER_BYTES).remaining();
        int next = HEADER_BYTES + CHUNK_HEADER_BYTES + text;
        boolean hasChunk = next + CHUNK_HEADER_BYTES <= length && bytes.getInt(next + 4) == BINARY_CHUNK;
        return new Container(
                parse(file, next - text, text), true, hasChunk ? Optional.of(chunkAt(bytes, next)) : Optional.empty());
    }

    /** Returns the file anew, with its JSON as that now stands. */
    public byte[] toBytes() throws IOException {
        if (!isBinary) {
            return JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(json);
        }
        String text = JSON.writeValueAsString(json);
        byte[] padded =
                (text + " ".repeat(-text.getBytes(StandardCharsets.UTF_8).length & 3)).getBytes(StandardCharsets.UTF_8);
        int length = HEADER_BYTES
                + CHUNK_HEADER_BYTES
                + padded.length
                + chunk.map(data -> CHUNK_HEADER_BYTES + data.remaining()).orElse(0);
        ByteBuffer file = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(MAGIC)
                .putInt(2)
                .putInt(length)
                .putInt(padded.length)
                .putInt(JSON_CHUNK)
                .put(padded);
        chunk.ifPresent(
                data -> file.putInt(data.remaining()).putInt(BINARY_CHUNK).put(data.duplicate()));
        return file.array();
    }

    private static ByteBuffer chunkAt(ByteBuffer file, int start) {
        long length = Integer.toUnsignedLong(file.getInt(start));
        if (start + CHUNK_HEADER_BYTES + length > file.limit()) {
            throw new Flaw("it is damaged: a chunk runs past the end of the file.");
        }
        return file.slice(start + CHUNK_HEADER_BYTES, (int) length);
    }

    private static ObjectNode parse(byte[] file, int from, int length) throws IOException {
        int end = from + length;
        // Some writers pad a GLB's JSON with zeros rather than with spaces.
        while (from > 0 && end > from && file[end - 1] == 0) {
            end--;
        }
        return JsonTree.parse(SourceText.of(new ByteArrayInputStream(file, from, end - from)), "a glTF file");
    }
}
