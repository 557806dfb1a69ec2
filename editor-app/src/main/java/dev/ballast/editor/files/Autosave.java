package dev.ballast.editor.files;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Faults;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.ComponentRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a backup of whatever is unsaved, apart from the user's files, from a moment after each edit until it is saved or given up. */
public final class Autosave {
    /** A write is followed by a pause this many times as long, so that a huge scene costs little. */
    private static final int REST = 4;

    private static final long SHORTEST_PAUSE_MILLIS = 200;
    private static final long LONGEST_PAUSE_MILLIS = 10_000;

    /** A full disk or a hanging drive must not keep play from starting. */
    private static final long PATIENCE_SECONDS = 20;

    private final Workspace workspace;
    private final Document document;
    private final SceneFiles files;
    private final Path parent;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Worker.daemons("Ballast autosave"));
    private boolean writing;
    private boolean stale;
    private boolean warned;

    // These two belong to the thread.
    private final IdentityHashMap<byte[], String> assetNames = new IdentityHashMap<>();
    private @Nullable BackupFolder folder;

    private Autosave(Workspace workspace, SceneFiles files, Path parent) {
        this.workspace = workspace;
        this.files = files;
        this.parent = parent;
        document = workspace.document();
    }

    /** Starts it, with each run's folder in this one. */
    public static Autosave start(Workspace workspace, SceneFiles files, Path parent) {
        Autosave autosave = new Autosave(workspace, files, parent);
        Document document = workspace.document();
        Stream.of(
                        document.sceneProperty(),
                        document.modifiedProperty(),
                        document.fileProperty(),
                        document.projectProperty(),
                        document.gesturingProperty(),
                        document.playingProperty())
                .forEach(source -> source.addListener((value, before, after) -> autosave.noteChange()));
        workspace.playback().setPrecaution(() -> {
            Future<Boolean> written = autosave.writeNow();
            return () -> await(written);
        });
        return autosave;
    }

    /** Backs up what is unsaved now. The result tells whether that worked. */
    CompletableFuture<Boolean> writeNow() {
        if (thread.isShutdown()) {
            return CompletableFuture.completedFuture(false);
        }
        Optional<Backup> backup = files.backup();
        ComponentRegistry registry = document.project().components();
        return CompletableFuture.supplyAsync(() -> write(backup, registry), thread);
    }

    Path parent() {
        return parent;
    }

    /** Removes the backup, once the user has saved or given up all, and then goes on. */
    public void end(Runnable then) {
        thread.execute(() -> {
            try {
                if (folder != null) {
                    folder.remove();
                }
            } catch (IOException e) {
                warn(e);
            } finally {
                workspace.ui().execute(then);
            }
        });
        thread.shutdown();
    }

    private void noteChange() {
        stale = true;
        if (!writing) {
            writing = true;
            // The document is in the middle of its change.
            workspace.ui().execute(this::catchUp);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A write reports its own failure.
    private void catchUp() {
        writing = stale && !thread.isShutdown();
        if (writing) {
            stale = false;
            long start = System.nanoTime();
            writeNow().whenComplete((worked, fault) -> {
                Optional.ofNullable(fault).ifPresent(Faults::report);
                long pause = Math.max(
                        SHORTEST_PAUSE_MILLIS,
                        Math.min(
                                LONGEST_PAUSE_MILLIS, REST * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)));
                CompletableFuture.delayedExecutor(pause, TimeUnit.MILLISECONDS, workspace.ui())
                        .execute(this::catchUp);
            });
        }
    }

    private boolean write(Optional<Backup> backup, ComponentRegistry registry) {
        try {
            if (backup.isEmpty()) {
                if (folder != null) {
                    Backup.removeFrom(folder.path());
                }
                return true;
            }
            if (folder == null || !Files.isDirectory(folder.path())) {
                folder = BackupFolder.createIn(parent);
            }
            backup.get().writeTo(folder.path(), registry, assetNames);
            workspace.ui().execute(() -> warned = false);
            return true;
        } catch (IOException e) {
            warn(e);
            return false;
        }
    }

    private void warn(IOException failure) {
        workspace.ui().execute(() -> {
            if (!warned) {
                workspace
                        .log()
                        .add(
                                MessageLog.Level.WARNING,
                                "Autosave is not working, so save often. " + failure.getMessage());
            }
            warned = true;
        });
    }

    private static void await(Future<Boolean> written) {
        try {
            written.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {
            Faults.report(e);
        }
    }
}
