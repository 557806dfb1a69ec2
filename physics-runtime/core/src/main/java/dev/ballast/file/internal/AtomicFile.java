package dev.ballast.file.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** Saves a file so that, whatever fails, it holds either all of the old bytes or all of the new. */
public final class AtomicFile {
    private static final System.Logger LOG = System.getLogger(AtomicFile.class.getPackageName());
    private static final int MAX_LINKS = 40;

    /** The stages of a save, in order. */
    enum Stage {
        CREATE,
        WRITE,
        SYNC,
        MOVE
    }

    /** Runs before each stage, so that a test can make it fail. */
    @FunctionalInterface
    interface Checkpoint {
        void before(Stage stage) throws IOException;
    }

    private AtomicFile() {}

    /** Writes a sibling file, syncs it and moves it into place. A symbolic link is followed, and permissions are kept. */
    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, bytes, stage -> {});
    }

    static void write(Path file, byte[] bytes, Checkpoint checkpoint) throws IOException {
        try {
            replace(followLinks(file.toAbsolutePath()), bytes, checkpoint);
        } catch (IOException e) {
            throw Refusal.explain("save", file, e);
        }
    }

    private static void replace(Path target, byte[] bytes, Checkpoint checkpoint) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            throw new Refusal(Files.isDirectory(target) ? "it is a folder" : "it is not an ordinary file");
        }
        if (exists && !Files.isWritable(target)) {
            throw new Refusal("it is read-only");
        }
        String unique = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        Path sibling = target.resolveSibling(".ballast-" + unique + ".tmp");
        checkpoint.before(Stage.CREATE);
        try {
            try (FileChannel channel =
                    FileChannel.open(sibling, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists) {
                    copyAccess(target, sibling);
                }
                checkpoint.before(Stage.WRITE);
                ByteBuffer rest = ByteBuffer.wrap(bytes);
                while (rest.hasRemaining()) {
                    channel.write(rest);
                }
                checkpoint.before(Stage.SYNC);
                channel.force(true);
            }
            checkpoint.before(Stage.MOVE);
            Files.move(sibling, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(sibling);
        }
        syncFolderOf(target);
    }

    /** Unlike {@link Path#toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new Refusal("its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (IOException e) {
            // Only root may give a file away, and some drives have no permissions at all.
            LOG.log(System.Logger.Level.DEBUG, "Could not copy the owner or the permissions of " + from, e);
        }
    }

    private static void syncFolderOf(Path file) {
        try (FileChannel folder = FileChannel.open(file.resolveSibling("."), StandardOpenOption.READ)) {
            folder.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder. The file itself is saved by now.
            LOG.log(System.Logger.Level.DEBUG, "Could not sync the folder of " + file, e);
        }
    }
}
