package dev.ballast.formats.internal.input;

import dev.ballast.asset.Assets;
import dev.ballast.file.TextFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that an import reads. None is too large, and none lies outside the assets or on a network. */
public final class Sources {
    public static final int MAX_BYTES = 256 * 1024 * 1024;

    private static final Pattern ABSOLUTE = Pattern.compile("^([A-Za-z][A-Za-z0-9+.-]*:|/)");

    private Sources() {}

    /** Reads a stream to its end, unless it is too long. */
    public static byte[] bytesOf(InputStream in) throws IOException {
        if (in.available() <= MAX_BYTES) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length <= MAX_BYTES) {
                return bytes;
            }
        }
        throw new IOException("it is larger than the limit of 256 MB.");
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

    /** Returns a file's text, in whatever encoding it was saved, with no space round it. */
    public static String textOf(byte[] file) throws IOException {
        String text = TextFile.read(new ByteArrayInputStream(file)).text().strip();
        if (text.startsWith("version https://git-lfs")) {
            throw new Flaw("it is only a Git LFS pointer. Run \"git lfs pull\".");
        }
        if (text.isEmpty()) {
            throw new Flaw("it is empty.");
        }
        return text;
    }
}
