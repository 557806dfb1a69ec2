package dev.ballast.editor.files;

import dev.ballast.editor.preferences.Preferences;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The scenes that were last opened or saved, the latest first. */
public final class RecentScenes {
    private static final int CAPACITY = 10;

    private final StringProperty lines;

    RecentScenes(Preferences preferences) {
        lines = preferences.recentScenes();
    }

    public ObservableValue<List<Path>> files() {
        return lines.map(text -> text.lines().flatMap(RecentScenes::parse).toList());
    }

    void add(Path file) {
        store(Stream.concat(Stream.of(file), files().getValue().stream()));
    }

    void remove(Path file) {
        store(files().getValue().stream().filter(other -> !other.equals(file)));
    }

    private void store(Stream<Path> files) {
        lines.set(files.distinct().limit(CAPACITY).map(Path::toString).collect(Collectors.joining("\n")));
    }

    static Stream<Path> parse(String line) {
        try {
            return Stream.of(Path.of(line));
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }
}
