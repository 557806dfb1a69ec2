package dev.ballast.standalone;

import dev.ballast.file.ProjectFile;
import dev.ballast.mod.ModInfo;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.Project;
import dev.ballast.transfer.AssetPaths;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A folder that plays a project: its files, the player, and only the engines that its scenes use. */
public record PlayableFolder(Path launcher, Path scene, SortedSet<String> backends, boolean hasJava) {
    private static final String PROJECT = "project";
    private static final List<String> LAUNCHERS = List.of("play", "play.cmd");
    private static final String NOTICES = "THIRD-PARTY-NOTICES.txt";
    private static final List<String> PARTS = List.of(PROJECT, "lib", "javafx", "runtime", "play", "play.cmd", NOTICES);

    /** How the names of each built-in engine's jars begin. */
    private static final Map<String, List<String>> ENGINE_JARS = Map.of(
            "jolt",
            List.of("ballast-jolt-", "jolt-jni-"),
            "bullet",
            List.of("ballast-bullet-", "Libbulletjme-"),
            "box2d",
            List.of("ballast-box2d-", "gdx-"),
            "dyn4j",
            List.of("ballast-dyn4j-", "dyn4j-"));

    /**
     * Writes one into a folder that is new, empty or an earlier export. It is put together aside, so a failure leaves an earlier one whole.
     *
     * @throws IOException with a sentence for the user
     */
    public static PlayableFolder write(Project project, Path scene, Plugins plugins, Installation from, Path folder)
            throws IOException {
        Path root = project.root().orElseThrow();
        Path start = scene.toAbsolutePath().normalize();
        Path target = folder.toAbsolutePath().normalize();
        refuseUnfit(root, start, plugins, target);
        List<ModInfo> mods = ModSet.of(project).stream()
                .flatMap(own -> own.all().stream())
                .filter(ModInfo::isApplied)
                .toList();
        if (mods.stream().anyMatch(mod -> mod.state() != ModInfo.State.LOADED)) {
            throw new IOException("An export runs its mods' code without asking, so they must be trusted first.");
        }
        SortedSet<String> backends = ProjectScenes.backendsOf(project, start);
        List<Path> modFolders = ModSet.of(project).stream()
                .flatMap(own -> own.all().stream())
                .map(ModInfo::folder)
                .filter(mod -> !root.startsWith(mod))
                .toList();
        List<Path> files = ProjectScenes.filesIn(root).stream()
                .filter(file -> modFolders.stream().noneMatch(file::startsWith))
                .toList();
        try {
            Path aside = Files.createTempDirectory(Files.createDirectories(target), ".export");
            try {
                for (Path file : files) {
                    if (!(file.startsWith(root.resolve("backends"))
                            && file.toString().endsWith(".jar"))) {
                        copy(file, aside.resolve(PROJECT).resolve(root.relativize(file)));
                    }
                }
                for (ModInfo mod : mods) {
                    copyMod(
                            mod.folder(),
                            aside.resolve(PROJECT)
                                    .resolve(ProjectScenes.START_MODS)
                                    .resolve(mod.id()));
                }
                Files.writeString(aside.resolve(PROJECT).resolve(ProjectScenes.START), AssetPaths.of(root, start));
                copyAll(
                        ENGINE_JARS.keySet().containsAll(backends) ? List.of() : plugins.backendJarsFor(root),
                        aside.resolve(PROJECT).resolve("backends"));
                addPlayer(from, backends, aside);
                replaceParts(target, aside);
            } finally {
                delete(aside);
            }
        } catch (IOException e) {
            throw new IOException(
                    "Cannot write the export to " + target + ": " + e.getMessage()
                            + ". Check that file, and that the disk has room.",
                    e);
        }
        return new PlayableFolder(
                target.resolve(LAUNCHERS.get(File.separatorChar == '/' ? 0 : 1)),
                root.relativize(start),
                backends,
                from.runtime().isPresent());
    }

    public String summary() {
        return "Wrote " + launcher + ", which plays " + scene
                + (backends.isEmpty() ? " with no physics engine" : " and comes with " + String.join(" and ", backends))
                + (hasJava ? "." : ". It needs a JDK, version 17 or later.");
    }

    static boolean isOne(Path folder) {
        return Files.isRegularFile(folder.resolve(PROJECT).resolve(ProjectScenes.START));
    }

    private static void refuseUnfit(Path root, Path start, Plugins plugins, Path target) throws IOException {
        if (!Files.isRegularFile(root.resolve(ProjectFile.NAME))) {
            throw new IOException(root + " has no " + ProjectFile.NAME
                    + ". An export takes a project's whole folder, so put one there first; it may be empty.");
        } else if (!start.startsWith(root)) {
            throw new IOException(start + " is not in the project " + root + ".");
        } else if (!plugins.isTrusted(root) && !plugins.codeIn(root).isEmpty()) {
            throw new IOException(
                    "An export runs the project's code without asking, so the project must be trusted first.");
        } else if (Files.exists(target) && root.toRealPath().startsWith(target.toRealPath())) {
            throw new IOException(target + " holds the project itself. Export to another folder.");
        } else if (Files.exists(target)
                && !isOne(target)
                && !Arrays.equals(target.toFile().list(), new String[0])) {
            throw new IOException(target + " is neither an empty folder nor an earlier export. Choose a new one.");
        }
    }

    private static void addPlayer(Installation from, Set<String> backends, Path folder) throws IOException {
        List<String> unused = ENGINE_JARS.entrySet().stream()
                .filter(engine -> !backends.contains(engine.getKey()))
                .flatMap(engine -> engine.getValue().stream())
                .toList();
        copyAll(
                from.libraries().stream()
                        .filter(jar -> unused.stream().noneMatch(String.valueOf(jar.getFileName())::startsWith))
                        .toList(),
                folder.resolve("lib"));
        copyAll(from.javafx(), folder.resolve("javafx"));
        copyAll(
                from.libraries().stream()
                        .limit(1)
                        .map(jar -> jar.resolveSibling(NOTICES))
                        .filter(Files::exists)
                        .toList(),
                folder);
        if (from.runtime().isPresent()) {
            copyTree(from.runtime().get(), folder.resolve("runtime"));
        }
        for (String name : LAUNCHERS) {
            try (InputStream launcher = Objects.requireNonNull(PlayableFolder.class.getResourceAsStream(name))) {
                Files.copy(launcher, folder.resolve(name));
                folder.resolve(name).toFile().setExecutable(true, false);
            }
        }
    }

    /** Whatever else the user has put into an earlier export stays. */
    private static void replaceParts(Path target, Path aside) throws IOException {
        for (String part : PARTS) {
            delete(target.resolve(part));
            if (Files.exists(aside.resolve(part))) {
                Files.move(aside.resolve(part), target.resolve(part));
            }
        }
    }

    private static void copyTree(Path from, Path to) throws IOException {
        for (Path file : ProjectScenes.filesIn(from)) {
            copy(file, to.resolve(from.relativize(file)));
        }
    }

    /** A mod may come from anyone, so what its links lead to outside it is not shipped. */
    private static void copyMod(Path from, Path to) throws IOException {
        Path real = from.toRealPath();
        try (Stream<Path> all = Files.walk(real)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Path within = real.relativize(file);
                if (file.toRealPath().startsWith(real)
                        && StreamSupport.stream(within.spliterator(), false).noneMatch(ProjectScenes::isHidden)) {
                    copy(file, to.resolve(within));
                }
            }
        }
    }

    private static void copyAll(List<Path> files, Path folder) throws IOException {
        for (Path file : files) {
            copy(file, folder.resolve(String.valueOf(file.getFileName())));
        }
    }

    private static void copy(Path file, Path copy) throws IOException {
        Files.createDirectories(Objects.requireNonNull(copy.getParent()));
        Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
    }

    private static void delete(Path tree) throws IOException {
        if (Files.exists(tree)) {
            try (Stream<Path> all = Files.walk(tree)) {
                for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(each);
                }
            }
        }
    }
}
