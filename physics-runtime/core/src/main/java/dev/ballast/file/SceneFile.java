package dev.ballast.file;

import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Reads and writes {@code NAME.scene.json}. Reading judges no value: a mistake stays in the scene as it was typed, is
 * reported when the scene is checked, and is saved again.
 */
public final class SceneFile {
    public static final String ENDING = ".scene.json";

    static final String FORMAT = "ballast-scene";
    static final int VERSION = 1;

    private SceneFile() {}

    /**
     * Reads a scene.
     *
     * @throws IOException naming the file, the line and the cause
     */
    public static Scene read(Path file, ComponentRegistry registry) throws IOException {
        try {
            return new SceneReader(registry)
                    .read(new JsonInput(TextFile.read(file).text()));
        } catch (IOException e) {
            throw Refusal.explain("read", file, e);
        }
    }

    /** Returns the text of a scene's file, which is the same for the same scene and holds nothing runtime-only. */
    public static String toText(Scene scene, ComponentRegistry registry) {
        return new SceneWriter(registry).write(scene);
    }

    /** Saves a scene with {@link AtomicFile}. */
    public static void write(Path file, Scene scene, ComponentRegistry registry) throws IOException {
        AtomicFile.write(file, toText(scene, registry).getBytes(StandardCharsets.UTF_8));
    }
}
