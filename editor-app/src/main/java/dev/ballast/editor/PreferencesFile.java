package dev.ballast.editor;

import dev.ballast.editor.document.Worker;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.file.AtomicFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Where the user's preferences are kept. */
final class PreferencesFile {
    private static final System.Logger LOG = System.getLogger(PreferencesFile.class.getName());

    private PreferencesFile() {}

    /** Returns the file in the platform's usual folder, or in the one that the property {@code ballast.config} names. */
    static Path location() {
        return folder().resolve("editor.properties");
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

    private static Path folder() {
        String chosen = System.getProperty("ballast.config");
        if (chosen != null) {
            return Path.of(chosen);
        }
        Path home = Path.of(System.getProperty("user.home"));
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return fromEnvironment("APPDATA").orElse(home).resolve("Ballast");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Ballast");
        }
        return fromEnvironment("XDG_CONFIG_HOME")
                .orElse(home.resolve(".config"))
                .resolve("ballast");
    }

    private static Optional<Path> fromEnvironment(String name) {
        return Optional.ofNullable(System.getenv(name)).map(Path::of).filter(Path::isAbsolute);
    }
}
