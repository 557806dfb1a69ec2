package dev.ballast.mod.internal;

import dev.ballast.code.internal.SourceFile;
import dev.ballast.file.internal.DataFile;
import dev.ballast.file.internal.TextFile;
import dev.ballast.scene.Data;
import dev.ballast.scene.InvalidValueException;
import dev.ballast.scene.Names;
import dev.ballast.scene.ValueType;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a {@code mod.toml} says, and the folder that it is in. */
record Manifest(
        Path folder,
        String id,
        String version,
        int priority,
        List<String> depends,
        Optional<String> entryPoint,
        Credits credits,
        List<String> warnings) {
    static final String FILE = "mod.toml";
    static final String ASSETS = "assets";
    static final String SCRIPTS = "scripts";
    static final String SOURCES = "src";
    static final String PATCHES = "patches";
    static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_.-]{0,99}");

    private static final Pattern BARE_VERSION =
            Pattern.compile("(?im)^\\h*[\"']?version[\"']?\\h*=\\h*(\\d+\\.\\d+)\\h*(#|$)");
    private static final List<String> KEYS =
            List.of("id", "version", "priority", "depends", "entry_point", "name", "description", "authors");

    /** Returns the folders, sorted, that hold a manifest: the one given, or else those in it. */
    static List<Path> foldersIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException("There is no folder of mods at " + folder + ".");
        }
        return Files.exists(folder.resolve(FILE))
                ? List.of(folder)
                : filesIn(folder, "").stream()
                        .filter(inner -> Files.exists(inner.resolve(FILE)))
                        .toList();
    }

    /** Returns the folders beside mods that look like one, but have no manifest. */
    static List<Path> straysIn(Path folder) {
        return filesIn(folder, "").stream()
                .filter(inner -> !Files.exists(folder.resolve(FILE)) && !Files.exists(inner.resolve(FILE)))
                .filter(inner -> Stream.of(PATCHES, ASSETS, SCRIPTS, SOURCES)
                        .map(inner::resolve)
                        .anyMatch(Files::isDirectory))
                .toList();
    }

    /** Returns what is directly in a folder and has a name that ends so, sorted. Hidden files are passed over. */
    static List<Path> filesIn(Path folder, String ending) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !nameOf(file).startsWith(".")
                            && nameOf(file).toLowerCase(Locale.ROOT).endsWith(ending))
                    .sorted(Comparator.comparing(Manifest::nameOf))
                    .toList();
        } catch (IOException | UncheckedIOException noSuchFolder) {
            return List.of();
        }
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    static List<Path> jarsIn(Path folder) {
        return Stream.of(folder, folder.resolve("lib"))
                .flatMap(each -> filesIn(each, ".jar").stream())
                .toList();
    }

    /** Lists the files in a mod's folder that need trust, by their paths within it. */
    static List<String> codeIn(Path folder) {
        return Stream.concat(
                        jarsIn(folder).stream()
                                .map(jar -> folder.relativize(jar).toString().replace(File.separatorChar, '/')),
                        Stream.of(SOURCES, SCRIPTS, ASSETS + "/" + SCRIPTS)
                                .flatMap(part -> SourceFile.pathsIn(folder, part).stream()))
                .toList();
    }

    static Manifest read(Path folder) throws IOException {
        Path file = folder.resolve(FILE);
        Map<String, Object> table = DataFile.readToml(file);
        try {
            Keys keys = new Keys(table);
            String id = keys.requiredText("id").strip();
            if (!ID.matcher(id).matches()) {
                throw new Misfit(
                        "its id " + Data.describe(id) + " must be letters, digits, dots, dashes and underscores");
            }
            Object priority = keys.find("priority").orElse(0);
            Object depends = keys.find("depends").orElse(List.of());
            return new Manifest(
                    folder,
                    id,
                    versionIn(keys, file),
                    ((Number) ValueType.INTEGER.normalize(Data.copyOf(priority))).intValue(),
                    (depends instanceof List<?> list ? list.stream() : Stream.of(depends))
                            .map(other -> Keys.textOf("depends", other).strip())
                            .toList(),
                    keys.text("entry_point").map(String::strip).filter(name -> !name.isEmpty()),
                    Credits.in(keys),
                    keys.others(KEYS).keySet().stream()
                            .map(key -> FILE + " has the unknown key " + Data.describe(key)
                                    + ". The nearest known one is \""
                                    + Names.nearest(key, KEYS).orElseThrow() + "\".")
                            .toList());
        } catch (InvalidValueException e) {
            throw new IOException("Cannot read " + file + ": \"priority\" " + e.getMessage() + ".", e);
        } catch (Misfit e) {
            throw new IOException("Cannot read " + file + ": " + e.getMessage() + ".", e);
        }
    }

    /** To TOML, 1.10 without quotes is the number 1.1. */
    private static String versionIn(Keys keys, Path file) throws IOException {
        String parsed = keys.requiredText("version");
        if (keys.find("version").orElseThrow() instanceof String) {
            return parsed;
        }
        Matcher typed = BARE_VERSION.matcher(TextFile.read(file).text());
        return typed.find() ? typed.group(1) : parsed;
    }

    boolean hasCode() {
        return entryPoint.isPresent() || !codeIn(folder).isEmpty();
    }
}
