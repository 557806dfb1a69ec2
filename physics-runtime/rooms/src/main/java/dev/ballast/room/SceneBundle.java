package dev.ballast.room;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Visual;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a client needs in order to show a room whose project it does not have. */
final class SceneBundle {
    static final int MOST_BYTES = 64 << 20;

    private SceneBundle() {}

    /**
     * Returns the files that a scene reads, and no others. It finds them by planning the scene once more, and reading the models that it shows.
     *
     * @throws IOException if they are too large
     */
    static Map<String, byte[]> filesOf(Blueprint blueprint) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        Assets noting = Assets.from(path -> {
            try (InputStream in = blueprint.project().assets().open(path)) {
                byte[] bytes = in.readNBytes(MOST_BYTES + 1);
                files.put(path, bytes);
                return new ByteArrayInputStream(bytes);
            }
        });
        for (Entity entity : Blueprint.of(
                        blueprint.authored(), blueprint.project().withAssets(noting))
                .scene()
                .entities()) {
            try {
                if (!entity.get(Visual.MESH).isEmpty()) {
                    noting.mesh(entity.get(Visual.MESH));
                }
            } catch (IOException isAProblemOfTheScene) {
                files.remove(Assets.fileOf(entity.get(Visual.MESH)));
            }
        }
        if (files.values().stream().mapToLong(bytes -> bytes.length).sum() > MOST_BYTES) {
            throw new IOException(
                    "The scene's models and prefabs are larger than the limit of 64 MB that a room sends to its clients.");
        }
        return files;
    }

    /** Returns a scene's text with the project's layers and gravity in it. */
    static String textOf(Blueprint blueprint) {
        return SceneFile.toText(
                blueprint.authored().withSettings(blueprint.settings().values()),
                blueprint.project().components());
    }

    /** Plans what {@link Packet#sceneOf} wrote. No code comes with it, and none is run. */
    static Blueprint read(ByteBuffer in) throws IOException {
        String scene = Wire.readText(in);
        Map<String, byte[]> files = new HashMap<>();
        while (in.hasRemaining()) {
            files.put(Wire.readText(in), Wire.readBytes(in));
        }
        Project project = Project.defaults()
                .withAssets(Assets.from(path -> new ByteArrayInputStream(
                        Optional.ofNullable(files.get(path)).orElseThrow(() -> new NoSuchFileException(path)))));
        return Blueprint.of(parse(scene, project), project);
    }

    static Scene parse(String text, Project project) throws IOException {
        return SceneFile.read(
                new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
                "the room's scene",
                project.components());
    }
}
