package dev.ballast.cli;

import dev.ballast.plugin.UserFolder;
import java.util.Properties;

/** Keeps what native code writes in the user's own folders. */
final class NativeFolders {
    private NativeFolders() {}

    /** Call this before JavaFX or an engine starts. */
    static void prepare() {
        Properties properties = System.getProperties();
        properties.putIfAbsent(
                "ballast.natives", UserFolder.cache().resolve("engines").toString());
        properties.putIfAbsent(
                "javafx.cachedir", UserFolder.cache().resolve("javafx").toString());
        // The launchers send Java's crash report there, and Java does not make the folder. Ballast runs without it.
        UserFolder.logs().toFile().mkdirs();
    }
}
