package dev.ballast.file;

import dev.ballast.file.internal.AtomicFile;
import dev.ballast.file.internal.JsonInput;
import dev.ballast.file.internal.Refusal;
import dev.ballast.file.internal.SceneReader;
import dev.ballast.file.internal.SceneWriter;
import dev.ballast.file.internal.TextFile;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Generator;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * Reads and writes {@code NAME.scene.json}. Reading judges no value: a mistake stays in the scene as it was typed, is
 * reported when the scene is checked, and is saved again.
 */
public final class SceneFile {
    public static final String ENDING = ".scene.json";

    private SceneFile() {}

    /**
     * Reads a scene.
     *
     * @throws IOException naming the file, the line and the cause
     */
    public static Scene read(Path file, ComponentRegistry registry) throws IOException {
        try {
            return parse(() -> TextFile.read(file), registry);
        } catch (IOException e) {
            throw Refusal.explain("read", file, e);
        }
    }

    /**
     * Reads a scene that is in no file of its own.
     *
     * @param name what a failure calls it, as in "Cannot read the clipboard, line 3"
     */
    public static Scene read(InputStream in, String name, ComponentRegistry registry) throws IOException {
        try {
            return parse(() -> TextFile.load(in), registry);
        } catch (IOException e) {
            throw Refusal.explain("read", name, e);
        }
    }

    /** Returns the scenes among a project's assets, each of which is read once. */
    public static SceneSource in(Project project) {
        return new SceneSource() {
            @Override
            public Scene scene(String path) throws IOException {
                return prefab(path, project);
            }

            @Override
            public Scene partsOf(Entity owner, Generator generator) throws IOException {
                return generator.generate(owner, project.assets());
            }
        };
    }

    private static Scene prefab(String path, Project project) throws IOException {
        try {
            return project.assets()
                    .decode(path, Scene.class, in -> parse(() -> TextFile.load(in), project.components()));
        } catch (NoSuchFileException e) {
            throw new IOException(
                    "The prefab \"" + path + "\" is missing. Its path counts from the project's folder.", e);
        } catch (IOException e) {
            throw Refusal.explain("read", "the prefab \"" + path + "\"", e);
        }
    }

    /** Returns the text of a scene's file, which is the same for the same scene and holds nothing runtime-only. */
    public static String toText(Scene scene, ComponentRegistry registry) {
        return new SceneWriter(registry).write(scene);
    }

    /** Saves a scene so that, whatever fails, the file holds either all of its old bytes or all of the new. */
    public static void write(Path file, Scene scene, ComponentRegistry registry) throws IOException {
        AtomicFile.write(file, toText(scene, registry).getBytes(StandardCharsets.UTF_8));
    }

    private static Scene parse(Loading file, ComponentRegistry registry) throws IOException {
        try {
            return new SceneReader(registry).read(new JsonInput(file.load()));
        } catch (OutOfMemoryError e) {
            throw Refusal.outOfMemory();
        }
    }

    @FunctionalInterface
    private interface Loading {
        TextFile load() throws IOException;
    }
}
