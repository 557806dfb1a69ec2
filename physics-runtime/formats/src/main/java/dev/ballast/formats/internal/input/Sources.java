package dev.ballast.formats.internal.input;

import dev.ballast.asset.Assets;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that an import reads. None is too large, and none lies outside the assets or on a network. */
public final class Sources {
    public static final int MAX_BYTES = 256 * 1024 * 1024;

    private static final int PIECE_BYTES = 32 * 1024;
    private static final Pattern ABSOLUTE = Pattern.compile("^([A-Za-z][A-Za-z0-9+.-]*:|/)");

    private Sources() {}

    /** Reads a stream to its end, unless it is too long. */
    public static byte[] bytesOf(InputStream in) throws IOException {
        // A file says how long it is, and so is read as one piece that needs no second copy.
        List<ByteBuffer> pieces = new ArrayList<>();
        int size = 0;
        for (int next = in.read(); next >= 0; next = in.read()) {
            int rest = in.available();
            if ((long) size + rest >= MAX_BYTES) {
                throw new IOException("it is larger than the limit of 256 MB.");
            }
            byte[] piece = new byte[1 + (rest > 0 ? rest : Math.min(PIECE_BYTES, MAX_BYTES - size - 1))];
            piece[0] = (byte) next;
            int count = 1 + in.readNBytes(piece, 1, piece.length - 1);
            pieces.add(ByteBuffer.wrap(piece, 0, count));
            size += count;
        }
        if (pieces.size() == 1 && pieces.get(0).capacity() == size) {
            return pieces.get(0).array();
        }
        ByteBuffer whole = ByteBuffer.allocate(size);
        pieces.forEach(whole::put);
        return whole.array();
    }

    /** Reads a file that another one names. */
    public static byte[] needed(String path, Assets assets) {
        try (InputStream in = assets.open(path)) {
            return bytesOf(in);
        } catch (NoSuchFileException e) {
            throw new Flaw("it needs the file \"" + path + "\", which is missing.");
        } catch (IOException e) {
            throw new Flaw("it needs the file \"" + path + "\", which cannot be read: " + e.getMessage());
        }
    }

    /** Returns the asset path that a relative path in a file stands for. */
    public static String resolve(String namedIn, String written) {
        String relative = written.replace('\\', '/');
        if (ABSOLUTE.matcher(relative).find()) {
            throw new Flaw(
                    "it names \"" + written
                            + "\", and only files beside it are read. Save it with relative paths, or with everything embedded.");
        }
        Deque<String> steps = new ArrayDeque<>(folderOf(namedIn));
        for (String step : relative.split("/", -1)) {
            if (step.equals("..")) {
                if (steps.pollLast() == null) {
                    throw new Flaw("it names \"" + written
                            + "\", which lies outside the project and its own folder. Move both into the project.");
                }
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return String.join("/", steps);
    }

    public static List<String> folderOf(String path) {
        return Stream.of(path.substring(0, path.lastIndexOf('/') + 1).split("/", -1))
                .filter(step -> !step.isEmpty() && !step.equals("."))
                .toList();
    }
}
