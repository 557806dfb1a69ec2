package dev.ballast.room;

import dev.ballast.file.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;

/** Where a room sleeps: in memory, and in a file if there is one. */
final class Bed {
    private static final Logger LOG = Logger.getLogger(RoomServer.class.getName());

    private final Hibernation hibernation;
    private final Optional<Path> file;
    /** Writing to a disk may take longer than a tick. */
    private final ExecutorService writer = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), job -> new Thread(job, "Ballast room snapshots"));

    private volatile byte[] latest = new byte[0];

    Bed(Hibernation hibernation, Optional<Path> file) {
        this.hibernation = hibernation;
        this.file = file;
    }

    /**
     * Wakes the room that an earlier server left in the file, if it left one.
     *
     * @throws IOException with a sentence for the user. The file is left as it is.
     */
    Optional<Ticker> wakeFromFile() throws IOException {
        if (file.filter(Files::exists).isEmpty()) {
            return Optional.empty();
        }
        try {
            latest = Files.readAllBytes(file.get());
            return Optional.of(wake());
        } catch (IOException e) {
            throw new IOException(
                    "The room cannot wake from " + file.get() + ": "
                            + String.valueOf(e.getMessage()).replaceFirst("\\.$", "")
                            + ". Move that file away to start afresh.",
                    e);
        }
    }

    Ticker wake() throws IOException {
        return hibernation.wake(latest);
    }

    boolean hasFile() {
        return file.isPresent();
    }

    /** Fails now if the file, which is not there yet, could not be written later. */
    void tryTheFile() throws IOException {
        if (file.isPresent()) {
            write();
            Files.delete(file.get());
        }
    }

    void save(Room room) {
        latest = hibernation.write(room);
        file.ifPresent(any -> writer.execute(() -> {
            try {
                write();
            } catch (IOException e) {
                LOG.severe("The room's snapshot is in memory alone. " + e.getMessage());
            }
        }));
    }

    void close() throws InterruptedException {
        writer.shutdown();
        if (!writer.awaitTermination(1, TimeUnit.MINUTES)) {
            LOG.severe("The room's last snapshot is still being written.");
        }
    }

    private void write() throws IOException {
        if (file.isPresent()) {
            AtomicFile.write(file.get(), latest);
        }
    }
}
