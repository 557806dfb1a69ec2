package dev.ballast.editor;

import dev.ballast.editor.document.Worker;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.plugin.UserFolder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the user's preferences are kept. */
final class PreferencesFile {
    private static final System.Logger LOG = System.getLogger(PreferencesFile.class.getName());

    private PreferencesFile() {}

    static Path location() {
        return UserFolder.location().resolve("editor.properties");
    }

    /** Writes the file whenever the list of recent scenes changes, so that a crash does not lose them. */
    static void keepUpToDate(Path file, Preferences preferences, Worker worker) {
        preferences.recentScenes().subscribe((before, now) -> write(file, preferences, worker, () -> {}));
    }

    /** Writes the file, and goes on whether that worked or not. */
    static void write(Path file, Preferences preferences, Worker worker, Runnable then) {
        byte[] bytes = preferences.toBytes();
        worker.write(
                () -> {
                    Files.createDirectories(file.toAbsolutePath().getParent());
                    AtomicFile.write(file, bytes);
                },
                then,
                failure -> {
                    LOG.log(System.Logger.Level.WARNING, "The preferences were not saved: " + failure);
                    then.run();
                });
    }
}
