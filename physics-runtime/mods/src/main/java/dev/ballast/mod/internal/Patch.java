package dev.ballast.mod.internal;

import dev.ballast.file.SceneFile;
import dev.ballast.file.internal.DataFile;
import dev.ballast.scene.Data;
import dev.ballast.scene.internal.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A {@code *.patch.json}: the operations that one mod makes on one scene. They are kept as they were typed, and judged as they are applied.
 *
 * @param scene its path within the project
 */
record Patch(String scene, List<Object> operations) {
    static final String ENDING = ".patch.json";
    /** The patches that the editor writes end so, and are applied after a mod's others. */
    static final String EDITOR_ENDING = ".editor" + ENDING;

    /** The topic of the warnings about patches. */
    static final String MISTAKES = "Mistakes in patches";

    private static final String FORMAT = "ballast-patch";
    private static final int VERSION = 1;

    /** Returns a mod's patch files in the order in which they apply. */
    static List<Path> filesOf(Manifest mod) {
        return Manifest.filesIn(mod.folder().resolve(Manifest.PATCHES), ENDING).stream()
                .filter(file -> Overlay.within(mod.folder(), Manifest.PATCHES, Manifest.nameOf(file))
                        .isPresent())
                .sorted(Comparator.comparing(file -> Manifest.nameOf(file).endsWith(EDITOR_ENDING)))
                .toList();
    }

    /** Returns the names of what lies among a mod's patches and may be meant as one. */
    static List<String> straysOf(Manifest mod) {
        return Manifest.filesIn(mod.folder().resolve(Manifest.PATCHES), "").stream()
                .filter(file -> Files.isDirectory(file) || Manifest.nameOf(file).matches("(?i).*(?<!\\.patch)\\.json"))
                .map(Manifest::nameOf)
                .toList();
    }

    static Path editorFile(Path modFolder, String scene) {
        String stem = scene.endsWith(SceneFile.ENDING)
                ? scene.substring(0, scene.length() - SceneFile.ENDING.length())
                : scene;
        return modFolder
                .resolve(Manifest.PATCHES)
                .resolve(stem.replace("+", "++").replace('/', '+') + EDITOR_ENDING);
    }

    static Patch read(Path file) throws IOException {
        Keys keys = new Keys(DataFile.readJson(file));
        try {
            String format = keys.text("format").orElse(FORMAT);
            if (!Spelling.fold(format).equals(Spelling.fold(FORMAT))) {
                throw new Misfit("its format is " + Data.describe(format) + ", not \"" + FORMAT + "\"");
            }
            String version = keys.text("version").orElse("1");
            if (!version.strip().equals(String.valueOf(VERSION))) {
                throw new Misfit("it has version " + version + ", and this Ballast reads version " + VERSION);
            }
            if (!(keys.find("operations").orElse(Data.NULL) instanceof List<?> operations)) {
                throw new Misfit("it needs \"operations\", a list in square brackets");
            }
            return new Patch(tidy(keys.requiredText("scene")), List.copyOf(operations));
        } catch (Misfit e) {
            throw new IOException("Cannot read " + file + ": " + e.getMessage() + ".", e);
        }
    }

    /** To JSON, {@code "levels\town"} has a tab in it; whoever typed it meant a folder. */
    static String tidy(String path) {
        String slashed = path.replace("\b", "/b")
                .replace("\f", "/f")
                .replace("\n", "/n")
                .replace("\r", "/r")
                .replace("\t", "/t")
                .replace('\\', '/');
        return Stream.of(slashed.strip().split("/", -1))
                .filter(step -> !step.isEmpty() && !step.equals("."))
                .collect(Collectors.joining("/"));
    }

    String toText() {
        return "{\n  \"format\": \"" + FORMAT + "\",\n  \"version\": " + VERSION + ",\n  \"scene\": "
                + DataFile.toJson(scene) + ",\n  \"operations\": [\n"
                + operations.stream()
                        .map(operation -> "    " + DataFile.toJson(operation))
                        .collect(Collectors.joining(",\n"))
                + (operations.isEmpty() ? "" : "\n")
                + "  ]\n}\n";
    }
}
