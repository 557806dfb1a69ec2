package dev.ballast.file.internal;

import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads and rewrites the settings in a {@code project.toml}. */
public final class SettingsFile {
    public static final String NAME = "project.toml";

    private static final String PHYSICS = "physics";
    private static final String NEW_FILE = """
            # A Ballast project. The scenes in and below this folder run with these settings,
            # and their asset paths count from here.

            [physics]
            """;

    private SettingsFile() {}

    /**
     * Saves the declared settings in a folder's {@code project.toml}, creating it if need be. Only the values that differ
     * are touched: comments, unknown keys, tuning tables, line endings and the encoding stay as they are.
     */
    public static void write(Path root, PhysicsSettings settings) throws IOException {
        Path file = root.resolve(NAME);
        boolean exists = Files.exists(file);
        TextFile old;
        String text;
        try {
            old = exists ? TextFile.read(file) : TextFile.of(NEW_FILE);
            text = rewrite(old.text(), settings.values());
        } catch (IOException e) {
            throw Refusal.explain("update", file, e);
        }
        if (!exists || !text.equals(old.text())) {
            AtomicFile.write(file, old.encode(text));
        }
    }

    /**
     * Saves one change of settings, and returns what the file then holds. Keys that the change leaves alone stay as they
     * are in the file, which someone else may have edited since it was read.
     */
    public static PhysicsSettings update(Path root, PhysicsSettings before, PhysicsSettings after) throws IOException {
        Path file = root.resolve(NAME);
        PhysicsSettings inFile = Files.exists(file) ? read(file) : before;
        write(root, after.withValues(new SettingsMerge(before, after, inFile).values()));
        return read(file);
    }

    public static PhysicsSettings read(Path file) throws IOException {
        try {
            return parse(TextFile.read(file).text());
        } catch (IOException e) {
            throw Refusal.explain("read", file, e);
        } catch (OutOfMemoryError e) {
            throw Refusal.explain("read", file, Refusal.outOfMemory());
        }
    }

    private static String rewrite(String old, Component wanted) throws IOException {
        Component present = parse(old).values();
        String text = old;
        for (Property<?> property : differing(present, wanted)) {
            TomlTable table = new TomlTable(text, PHYSICS);
            text = wanted.isSet(property)
                    ? table.with(property.key(), JsonText.of(ComponentData.clean(property, wanted.data(property))))
                    : table.without(property.key());
        }
        if (!says(text, wanted)) {
            throw new Refusal(
                    "its settings are laid out in a way that cannot be edited. Put them under a [physics] line");
        }
        return text;
    }

    private static boolean says(String text, Component wanted) {
        try {
            return differing(parse(text).values(), wanted).isEmpty();
        } catch (IOException spoiledByTheEdit) {
            return false;
        }
    }

    private static List<Property<?>> differing(Component present, Component wanted) {
        return PhysicsSettings.KEYS.properties().stream()
                .filter(property ->
                        !present.data(property).equals(ComponentData.clean(property, wanted.data(property))))
                .toList();
    }

    private static PhysicsSettings parse(String text) throws IOException {
        PhysicsSettings settings = PhysicsSettings.DEFAULTS;
        Map<String, Object> values = new LinkedHashMap<>();
        for (Map.Entry<String, Object> entry : TomlInput.read(text).entrySet()) {
            if (Spelling.fold(entry.getKey()).equals(PHYSICS) && entry.getValue() instanceof Map<?, ?> physics) {
                settings = split(physics, values, settings);
            } else {
                keepMisplaced(entry.getKey(), entry.getValue(), values);
            }
        }
        return settings.withValues(ComponentData.read(Scene.SETTINGS, Optional.of(PhysicsSettings.KEYS), values, 0));
    }

    /** A setting above {@code [physics]}, or under a misspelling of it, becomes an unknown key and so a warning. */
    private static void keepMisplaced(String name, Object value, Map<String, Object> values) {
        Map<?, ?> keys = value instanceof Map<?, ?> table ? table : Map.of(name, value);
        keys.forEach((key, data) -> {
            if (PhysicsSettings.KEYS.property(key.toString()).isPresent()) {
                values.put(key + " (outside [physics])", data);
            }
        });
    }

    /** Puts the plain keys of {@code [physics]} into {@code values}, and returns the settings with its tuning tables. */
    private static PhysicsSettings split(Map<?, ?> physics, Map<String, Object> values, PhysicsSettings settings) {
        PhysicsSettings tuned = settings;
        for (Map.Entry<?, ?> entry : physics.entrySet()) {
            String key = entry.getKey().toString();
            if (entry.getValue() instanceof Map<?, ?> table
                    && PhysicsSettings.KEYS.property(key).isEmpty()) {
                tuned = withTuning(tuned, key.toLowerCase(Locale.ROOT), table);
            } else {
                values.put(key, entry.getValue());
            }
        }
        return tuned;
    }

    /** To TOML, the dots of a reverse-DNS id are tables within tables. */
    private static PhysicsSettings withTuning(PhysicsSettings settings, String id, Map<?, ?> table) {
        PhysicsSettings tuned = settings;
        for (Map.Entry<?, ?> entry : table.entrySet()) {
            String key = entry.getKey().toString();
            tuned = entry.getValue() instanceof Map<?, ?> inner
                    ? withTuning(tuned, id + "." + key.toLowerCase(Locale.ROOT), inner)
                    : tuned.withTuning(id, key, entry.getValue());
        }
        return tuned;
    }
}
