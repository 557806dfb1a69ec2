package dev.ballast.plugin;

import java.nio.file.Path;
import java.util.Optional;

/** The folder of the user's preferences, trusted projects and plugins. */
public final class UserFolder {
    private UserFolder() {}

    /** Returns the platform's usual folder, or the one that the property {@code ballast.config} names. */
    public static Path location() {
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
