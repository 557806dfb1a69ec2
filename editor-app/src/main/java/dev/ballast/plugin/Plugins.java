package dev.ballast.plugin;

import dev.ballast.backend.Backends;
import dev.ballast.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives projects the backends in the user's folder, and in their own once trusted. Keep one: it loads each folder once. */
public final class Plugins {
    private static final String BACKENDS = "backends";

    private final Path userFolder;
    private final Backends installed;
    private final Trust trust;
    private final Map<String, Backends> byFolder = new HashMap<>();

    /** Loads nothing yet. */
    public Plugins(Path userFolder, Backends installed) {
        this.userFolder = userFolder;
        this.installed = installed;
        trust = new Trust(userFolder);
    }

    public static Plugins ofUser() {
        return new Plugins(UserFolder.location(), Backends.installed());
    }

    public Trust trust() {
        return trust;
    }

    /** Returns a project with every backend that it may use. This runs the code of any that are new. */
    public Project equip(Project project) {
        return project.withBackends(backendsOf(project.root().filter(root -> trust.of(root) == Trust.Answer.TRUSTED)));
    }

    /** Lists the files of a project that need trust, by their paths within it. This opens none of them. */
    public List<String> codeIn(Path root) {
        if (Trust.keyOf(root.resolve(BACKENDS)).equals(Trust.keyOf(userFolder.resolve(BACKENDS)))) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(root.resolve(BACKENDS))) {
            return files.map(file -> BACKENDS + "/" + file.getFileName())
                    .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException noSuchFolder) {
            return List.of();
        }
    }

    private synchronized Backends backendsOf(Optional<Path> trusted) {
        Backends users = load(userFolder, installed);
        return trusted.filter(root -> !codeIn(root).isEmpty())
                .map(root -> load(root, users))
                .orElse(users);
    }

    private Backends load(Path owner, Backends base) {
        Path folder = owner.resolve(BACKENDS);
        return byFolder.computeIfAbsent(Trust.keyOf(folder), key -> base.withJarsIn(folder));
    }
}
