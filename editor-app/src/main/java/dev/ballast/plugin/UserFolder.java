package dev.ballast.plugin;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/** The platform's usual folders for what Ballast keeps of one user. The property {@code ballast.config} puts them all in one. */
public final class UserFolder {
    private UserFolder() {}

    /** Returns the folder of preferences, trusted projects and plugins. */
    public static Path location() {
        return choose(
                "", () -> windows("APPDATA"), "Library/Application Support/Ballast", "XDG_CONFIG_HOME", ".config");
    }

    /** Returns the folder of what belongs to this machine and must survive a crash, such as unsaved work. */
    public static Path state() {
        return choose(
                "state",
                () -> windows("LOCALAPPDATA"),
                "Library/Application Support/Ballast",
                "XDG_STATE_HOME",
                ".local/state");
    }

    public static Path logs() {
        return isMac() && System.getProperty("ballast.config") == null
                ? home().resolve("Library/Logs/Ballast")
                : state().resolve("logs");
    }

    /** Returns the folder of the user's own copy of the samples, which is where they can find it. */
    public static Path samples() {
        return Optional.ofNullable(System.getProperty("ballast.config"))
                .map(Path::of)
                .orElseGet(UserFolder::home)
                .toAbsolutePath()
                .resolve("Ballast Samples");
    }

    /** Returns the folder of what can be made again. */
    public static Path cache() {
        return choose(
                "cache",
                () -> windows("LOCALAPPDATA").resolve("cache"),
                "Library/Caches/Ballast",
                "XDG_CACHE_HOME",
                ".cache");
    }

    private static Path choose(
            String withinChosen, Supplier<Path> onWindows, String onMac, String variable, String otherwise) {
        String chosen = System.getProperty("ballast.config");
        if (chosen != null) {
            return Path.of(chosen).resolve(withinChosen);
        }
        if (System.getProperty("os.name").startsWith("Windows")) {
            return onWindows.get();
        }
        return isMac()
                ? home().resolve(onMac)
                : fromEnvironment(variable).orElse(home().resolve(otherwise)).resolve("ballast");
    }

    private static Path windows(String variable) {
        return fromEnvironment(variable).orElse(home()).resolve("Ballast");
    }

    private static boolean isMac() {
        return System.getProperty("os.name").startsWith("Mac");
    }

    private static Path home() {
        return Path.of(System.getProperty("user.home"));
    }

    private static Optional<Path> fromEnvironment(String name) {
        return Optional.ofNullable(System.getenv(name)).map(Path::of).filter(Path::isAbsolute);
    }
}
