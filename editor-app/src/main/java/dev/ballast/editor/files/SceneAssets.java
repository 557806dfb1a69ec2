package dev.ballast.editor.files;

import dev.ballast.asset.AssetSource;
import dev.ballast.component.Prefab;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Faults;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.transfer.AssetPaths;
import dev.ballast.transfer.AssetTransfer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The assets of the open scene: brings files in, keeps up with them, and runs the jobs that need them. */
final class SceneAssets {
    private final Workspace workspace;
    private final Document document;
    private final Supplier<AssetStore> store;
    private final Prompts prompts;

    SceneAssets(Workspace workspace, Supplier<AssetStore> store, Prompts prompts) {
        this.workspace = workspace;
        this.store = store;
        this.prompts = prompts;
        document = workspace.document();
        document.playingProperty().subscribe((was, playing) -> {
            if (playing) {
                reloadChanged();
            }
        });
    }

    AssetStore store() {
        return store.get();
    }

    /** A scene that has no file may yet be saved anywhere, so what is brought in for it waits in memory. */
    boolean isOnDisk() {
        return document.file().isPresent();
    }

    /** Has the assets read again, if the file of any has changed. */
    void reloadChanged() {
        List<String> changed = store().changedFiles();
        if (!changed.isEmpty()) {
            reload();
            boolean running = workspace.playback().status() != Playback.Status.STOPPED;
            workspace
                    .log()
                    .info("Changed on disk: " + String.join(", ", changed)
                            + (running ? ". That takes effect after Stop." : ". The scene now uses what is there."));
        }
    }

    void reload() {
        document.setProject(document.project().withAssets(store().readAfresh()));
    }

    /** Runs a job on the worker, and goes on only if the scene that is being edited now still is by then. */
    <T> void run(Callable<T> job, Consumer<T> done, Consumer<String> failed) {
        workspace.worker().run(job, inThisScene(done, failed), failed);
    }

    /** Returns a step that hands on its value only if the scene that is being edited now still is by then. */
    <T> Consumer<T> inThisScene(Consumer<T> step, Consumer<String> failed) {
        int load = document.loadsProperty().get();
        boolean playing = document.playingProperty().get();
        return value -> {
            if (load != document.loadsProperty().get()) {
                failed.accept("Another scene was opened while the file was being read. Try again.");
            } else if (!playing && document.playingProperty().get()) {
                failed.accept("Play began while the file was being read, and Stop would drop the edit. Try again.");
            } else {
                step.accept(value);
            }
        };
    }

    /** Gives the asset path of a model or a scene, bringing it in if it lies outside the project. */
    void admit(Path file, Consumer<String> admitted, Consumer<String> failed) {
        AssetStore target = store();
        boolean copy = isOnDisk();
        ComponentRegistry registry = document.project().components();
        boolean foreignScene = AssetPaths.isScene(file.toString())
                && target.root().filter(file::startsWith).isEmpty();
        Consumer<String> done = path -> {
            if (target == store()) {
                reloadChanged();
                admitted.accept(path);
            } else {
                // Save As has moved the scene to another project meanwhile.
                admit(file, admitted, failed);
            }
        };
        run(() -> foreignScene ? bringScene(file, target, copy, registry) : target.admit(file, copy), done, failed);
    }

    /** Returns what tells the user of a failure, in the console and in a dialog. */
    Consumer<String> failure(String heading) {
        return message -> {
            workspace.log().error(message);
            if (!Faults.isBehind(message)) {
                prompts.showFailure(heading, message);
            }
        };
    }

    private static String bringScene(Path file, AssetStore target, boolean copy, ComponentRegistry registry)
            throws IOException {
        // A scene that cannot be read is refused before anything is copied.
        SceneFile.read(file, registry);
        Path root = ProjectFile.projectOf(file).root().orElseThrow();
        AssetSource source = AssetSource.folder(root);
        return new AssetTransfer(
                        registry,
                        path -> AssetTransfer.read(source, path),
                        (path, bytes) -> target.put(path, bytes, copy))
                .bring(Prefab.SORT, AssetPaths.of(root, file), target.prefabFolder() + SceneLocation.nameOf(file));
    }
}
