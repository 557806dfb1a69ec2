package dev.ballast.plugin;

import dev.ballast.backend.Backends;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.project.Project;
import dev.ballast.script.internal.ScriptSources;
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

/** Gives projects the backends in the user's folder, and once trusted their own backends and scripts. Keep one: it loads each of them once. */
public final class Plugins {
    private static final String BACKENDS = "backends";

    private final Path userFolder;
    private final Backends installed;
    private final Trust trust;
    private final RunningMods mods;
    private final Map<String, Backends> byFolder = new HashMap<>();
    private final ScriptCache scripts = new ScriptCache();

    /** Loads nothing yet. */
    public Plugins(Path userFolder, Backends installed) {
        this.userFolder = userFolder;
        this.installed = installed;
        trust = new Trust(userFolder);
        mods = new RunningMods(trust);
    }

    public static Plugins ofUser() {
        return new Plugins(UserFolder.location(), Backends.installed());
    }

    public Trust trust() {
        return trust;
    }

    public RunningMods mods() {
        return mods;
    }

    /** Returns a project with every backend and script that it may use. This runs the code of any that are new. */
    public Project equip(Project project) {
        return withScripts(project.withBackends(backendsOf(project.root().filter(this::isTrusted))));
    }

    /** Returns a project with its scripts as they now are on disk. */
    public Project withScripts(Project project) {
        return project.root()
                .map(root -> scriptsOf(project).addTo(project.components()))
                .filter(registry -> registry != project.components())
                .map(project::withComponents)
                .orElse(project);
    }

    /** Returns the scripts of a project that has a folder, which are compiled only if it is trusted, and only when they have changed. */
    public ProjectScripts scriptsOf(Project project) {
        Path root = project.root().orElseThrow();
        Optional<Path> trustedMods =
                ModSet.of(project).map(own -> own.selection().folder()).filter(this::isTrusted);
        if (!isTrusted(root)
                && trustedMods.isPresent()
                && ScriptSources.filesIn(root).isEmpty()) {
            // The project's own folder is kept from the compiler, in case a script appears there just now.
            return scripts.of(project.withRoot(trustedMods.get()), true);
        }
        return scripts.of(project, isTrusted(root));
    }

    public boolean isTrusted(Path root) {
        return trust.of(root) == Trust.Answer.TRUSTED;
    }

    /** Returns the jars of the backends that are not built in, the user's and a project's own. */
    public List<Path> backendJarsFor(Path root) {
        return Stream.of(userFolder, root)
                .flatMap(owner -> jarsIn(owner).stream().map(owner::resolve))
                .toList();
    }

    /** Lists the files of a project that need trust, by their paths within it. This opens none of them. */
    public List<String> codeIn(Path root) {
        return Stream.concat(ownJarsOf(root).stream(), ScriptSources.filesIn(root).stream())
                .toList();
    }

    private List<String> ownJarsOf(Path root) {
        return Trust.keyOf(root.resolve(BACKENDS)).equals(Trust.keyOf(userFolder.resolve(BACKENDS)))
                ? List.of()
                : jarsIn(root);
    }

    private static List<String> jarsIn(Path root) {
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
        return trusted.filter(root -> !ownJarsOf(root).isEmpty())
                .map(root -> load(root, users))
                .orElse(users);
    }

    private Backends load(Path owner, Backends base) {
        Path folder = owner.resolve(BACKENDS);
        return byFolder.computeIfAbsent(Trust.keyOf(folder), key -> base.withJarsIn(folder));
    }
}
