package dev.ballast.file;

import dev.ballast.file.internal.SettingsFile;
import dev.ballast.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Reads {@code project.toml}. */
public final class ProjectFile {
    public static final String NAME = SettingsFile.NAME;

    private ProjectFile() {}

    /** Returns the project of the nearest {@code project.toml} above; with none, the folder itself on the defaults. */
    public static Project projectOf(Path sceneOrFolder) throws IOException {
        Path start = sceneOrFolder.toAbsolutePath().normalize();
        Path folder = Files.isDirectory(start) ? start : Objects.requireNonNullElse(start.getParent(), start);
        for (Path root = folder; root != null; root = root.getParent()) {
            Path file = root.resolve(NAME);
            if (Files.isRegularFile(file)) {
                return Project.defaults().withRoot(root).withSettings(SettingsFile.read(file));
            }
        }
        return Project.defaults().withRoot(folder);
    }
}
