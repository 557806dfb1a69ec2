package dev.ballast.editor.preferences;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Named values that outlast a run. A name always gives the same property, so whoever needs one just asks for it. */
public final class Preferences {
    private final Properties stored = new Properties();
    private final Map<String, BooleanProperty> flags = new HashMap<>();
    private final Map<String, DoubleProperty> numbers = new HashMap<>();
    private final Map<String, StringProperty> texts = new HashMap<>();

    /** Reads preferences; a missing or damaged file gives the defaults. */
    public static Preferences read(Path file) {
        Preferences preferences = new Preferences();
        try (Reader reader = Files.newBufferedReader(file)) {
            preferences.stored.load(reader);
        } catch (IOException | IllegalArgumentException e) {
            preferences.stored.clear();
        }
        return preferences;
    }

    /** Returns the contents of a file that {@link #read} turns back into these preferences. */
    public byte[] toBytes() {
        StringWriter text = new StringWriter();
        try {
            stored.store(text, "Ballast's preferences");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** Whether the dark theme is on, rather than the light one. */
    public BooleanProperty darkTheme() {
        return flag("theme.dark", true);
    }

    /** The scenes that were last used, one path a line. */
    public StringProperty recentScenes() {
        return text("recent", "");
    }

    public BooleanProperty flag(String name, boolean byDefault) {
        return flags.computeIfAbsent(name, key -> {
            boolean value = Boolean.parseBoolean(stored.getProperty(key, String.valueOf(byDefault)));
            return remembered(key, new SimpleBooleanProperty(value));
        });
    }

    public DoubleProperty number(String name, double byDefault) {
        return numbers.computeIfAbsent(
                name, key -> remembered(key, new SimpleDoubleProperty(storedNumber(key, byDefault))));
    }

    public StringProperty text(String name, String byDefault) {
        return texts.computeIfAbsent(
                name, key -> remembered(key, new SimpleStringProperty(stored.getProperty(key, byDefault))));
    }

    private <P extends ObservableValue<?>> P remembered(String key, P property) {
        property.addListener((source, old, value) -> stored.setProperty(key, String.valueOf(value)));
        return property;
    }

    private double storedNumber(String key, double byDefault) {
        try {
            double value = Double.parseDouble(stored.getProperty(key, ""));
            return Double.isFinite(value) ? value : byDefault;
        } catch (NumberFormatException e) {
            return byDefault;
        }
    }
}
