package dev.ballast.editor.files;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.edit.Insertion;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Brings models into the open scene, and keeps them up with their files. */
final class Models {
    private final Workspace workspace;
    private final Document document;
    private final Supplier<AssetStore> assets;

    Models(Workspace workspace, Supplier<AssetStore> assets) {
        this.workspace = workspace;
        this.assets = assets;
        document = workspace.document();
        document.playingProperty().subscribe((was, playing) -> {
            if (playing) {
                reloadChanged();
            }
        });
    }

    /** Has the models read again, if the file of any has changed. */
    void reloadChanged() {
        List<String> changed = assets.get().changedFiles();
        if (!changed.isEmpty()) {
            document.setProject(document.project().withAssets(assets.get().readAfresh()));
            boolean running = workspace.playback().status() != Playback.Status.STOPPED;
            workspace
                    .log()
                    .info("Changed on disk: " + String.join(", ", changed)
                            + (running ? ". That takes effect after Stop." : ". The scene now uses what is there."));
        }
    }

    /** Returns a step that hands on its value only if the scene that is being edited now still is by then. */
    <T> Consumer<T> inThisScene(Consumer<T> step, Consumer<String> failed) {
        int load = document.loadsProperty().get();
        boolean playing = document.playingProperty().get();
        return value -> {
            if (load != document.loadsProperty().get()) {
                failed.accept("Another scene was opened while the model was being read. Choose the model again.");
            } else if (!playing && document.playingProperty().get()) {
                failed.accept(
                        "Play began while the model was being read, and Stop would drop it. Choose the model again.");
            } else {
                step.accept(value);
            }
        };
    }

    /** Gives the asset path of a file, bringing it in if it lies outside the project. */
    void admit(Path file, Consumer<String> admitted, Consumer<String> failed) {
        AssetStore store = assets.get();
        boolean copy = document.file().isPresent();
        Consumer<String> done = path -> {
            if (store == assets.get()) {
                reloadChanged();
                admitted.accept(path);
            } else {
                // Save As has moved the scene to another project meanwhile.
                admit(file, admitted, failed);
            }
        };
        workspace.worker().run(() -> store.admit(file, copy), inThisScene(done, failed), failed);
    }

    void add(ModelFile model, ModelPlacement placement, Consumer<String> failed) {
        admit(
                model.file(),
                path -> {
                    Insertion.insert(document, "Add Model", Scene.of(placement.entity(model, path)));
                    workspace.onceBlueprintIsCurrent(
                            () -> workspace.actions().find("frame-selection").ifPresent(Action::run));
                },
                failed);
    }
}
