package dev.ballast.editor.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * What the scene's file held when it was last read or written. It goes by contents, since switching branches and back
 * changes a file's time alone. Only the worker uses it, so a save sees the one just before it.
 */
final class KnownContents {
    private record Fingerprint(Path file, String sum) {}

    /** More than a scene may have, so that a huge file is still refused quickly. */
    private static final long MOST_BYTES = 1 << 29;

    private volatile Optional<Fingerprint> known = Optional.empty();

    void remember(Path file) {
        known = fingerprint(file);
    }

    /** Takes over what an earlier run knew, as its {@link #sum} gave it. */
    void remember(Path file, String sum) {
        known = Optional.of(new Fingerprint(file, sum));
    }

    /** Returns a short text that stands for the remembered contents. Any thread may ask. */
    String sum() {
        return known.map(Fingerprint::sum).orElse("");
    }

    /** Tells whether this is the remembered file, and now holds something else. One that is gone has nothing to lose. */
    boolean hasChanged(Path file) {
        return known.filter(old -> old.file().equals(file))
                .flatMap(old -> fingerprint(file).filter(now -> !now.equals(old)))
                .isPresent();
    }

    private static Optional<Fingerprint> fingerprint(Path file) {
        try (CheckedInputStream in =
                new CheckedInputStream(new BufferedInputStream(Files.newInputStream(file)), new CRC32C())) {
            long length = in.skip(MOST_BYTES);
            return Optional.of(
                    new Fingerprint(file, length + ":" + in.getChecksum().getValue()));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
