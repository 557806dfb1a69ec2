package dev.ballast.editor.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The folder of one run's backup. It is locked while that run lives, and the system frees the lock however the run ends. */
final class BackupFolder implements AutoCloseable {
    private static final String LOCK = "lock";

    /** On POSIX, closing any channel to a file frees all the process's locks on it, so a held one is never opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;

    private BackupFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Makes a new one that only its user can read. */
    static BackupFolder createIn(Path parent) throws IOException {
        SceneLocation.createFolder(parent);
        Path folder = Files.createTempDirectory(parent, "run-");
        return claim(folder).orElseThrow(() -> new IOException("The folder " + folder + " cannot be locked."));
    }

    /** Takes one over, unless a run that still lives has it. */
    static Optional<BackupFolder> claim(Path folder) throws IOException {
        if (!HELD.add(folder)) {
            return Optional.empty();
        }
        boolean claimed = false;
        try {
            FileChannel channel =
                    FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            try {
                claimed = channel.tryLock() != null;
            } finally {
                if (!claimed) {
                    channel.close();
                }
            }
            return claimed ? Optional.of(new BackupFolder(folder, channel)) : Optional.empty();
        } finally {
            if (!claimed) {
                HELD.remove(folder);
            }
        }
    }

    /** Returns the work of runs that have ended, the latest first, and clears away their folders that hold none. */
    static List<UnsavedWork> leftIn(Path parent) throws IOException {
        List<UnsavedWork> found = new ArrayList<>();
        if (Files.isDirectory(parent)) {
            try (DirectoryStream<Path> folders =
                    Files.newDirectoryStream(parent, folder -> Files.exists(folder.resolve(LOCK)))) {
                for (Path folder : folders) {
                    Optional<BackupFolder> ended = claim(folder);
                    if (ended.isPresent()) {
                        ended.get().inspect().ifPresent(found::add);
                    }
                }
            }
        }
        found.sort(Comparator.comparing(UnsavedWork::time).reversed());
        return found;
    }

    Path path() {
        return path;
    }

    void remove() throws IOException {
        try (BackupFolder held = this) {
            Backup.removeFrom(held.path);
        }
        Files.deleteIfExists(path.resolve(LOCK));
        Files.deleteIfExists(path);
    }

    @Override
    public void close() throws IOException {
        lock.close();
        HELD.remove(path);
    }

    private Optional<UnsavedWork> inspect() throws IOException {
        Optional<UnsavedWork> work = Backup.describe(path);
        if (work.isPresent() || Backup.isIn(path)) {
            close();
        } else {
            remove();
        }
        return work;
    }
}
