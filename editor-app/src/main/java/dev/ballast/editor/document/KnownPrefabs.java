package dev.ballast.editor.document;

import dev.ballast.asset.Assets;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Generator;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneSource;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The prefabs and generated parts as the UI thread sees them, which never waits for a file. One that has not been read yet is asked of the
 * worker; until that answers it is as it last was, or else has no parts.
 */
final class KnownPrefabs implements SceneSource {

    private final Runnable onRead;
    private final Map<String, Scene> lastRead = new HashMap<>();
    private final Set<String> awaited = new HashSet<>();
    private Optional<Worker> worker = Optional.empty();

    private Project project;

    /** The generators that have run once on the worker, each with the assets that it then read. */
    private final Set<List<Object>> warm = new HashSet<>();

    private final Set<List<Object>> warming = new HashSet<>();
    private final Map<String, Scene> lastGenerated = new HashMap<>();

    KnownPrefabs(Project project, Runnable onRead) {
        this.project = project;
        this.onRead = onRead;
    }

    void readOn(Worker reader) {
        worker = Optional.of(reader);
    }

    void readFrom(Project newProject) {
        if (newProject.assets() != project.assets()) {
            warm.clear();
        }
        project = newProject;
    }

    void forget() {
        lastRead.clear();
        lastGenerated.clear();
    }

    @Override
    public Scene scene(String path) throws IOException {
        Project present = project;
        if (worker.isEmpty() || present.assets().isDecoded(path, Scene.class)) {
            lastRead.remove(path);
            Scene read = SceneFile.in(present).scene(path);
            lastRead.put(path, read);
            return read;
        }
        if (awaited.add(path)) {
            worker.get()
                    .run(
                            () -> SceneFile.in(present).scene(path),
                            read -> arrived(path, present),
                            failure -> arrived(path, present));
        }
        Scene earlier = lastRead.get(path);
        if (earlier == null) {
            throw new IOException("The prefab \"" + path + "\" is still being read.");
        }
        return earlier;
    }

    @Override
    public Scene partsOf(Entity owner, Generator generator) throws IOException {
        Assets assets = project.assets();
        Set<String> paths = project.components().assetsOf(owner);
        List<Object> key = List.of(generator, assets, paths);
        if (worker.isEmpty() || paths.isEmpty() || warm.contains(key)) {
            lastGenerated.remove(owner.id());
            Scene parts = generator.generate(owner, assets);
            lastGenerated.put(owner.id(), parts);
            return parts;
        }
        if (warming.add(key)) {
            worker.get().run(() -> generator.generate(owner, assets), parts -> warmed(key), failure -> warmed(key));
        }
        return Optional.ofNullable(lastGenerated.get(owner.id()))
                .orElseThrow(() -> new IOException("Its model is still being read."));
    }

    private void warmed(List<Object> key) {
        warming.remove(key);
        warm.add(key);
        onRead.run();
    }

    private void arrived(String path, Project askedOf) {
        awaited.remove(path);
        // A reader that broke has left no outcome, and asking again would go on for ever.
        if (awaited.isEmpty() && askedOf.assets().isDecoded(path, Scene.class)) {
            onRead.run();
        }
    }
}
