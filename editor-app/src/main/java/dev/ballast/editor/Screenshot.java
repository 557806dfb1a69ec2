package dev.ballast.editor;

import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.viewport.Viewport;
import dev.ballast.editor.window.EditorWindow;
import dev.ballast.editor.window.NativeFilePicker;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.scene.image.Image;
import javafx.stage.Stage;

/** Opens a window with the default preferences, waits until it shows the wanted step, and writes a picture of it. */
final class Screenshot extends AnimationTimer {
    /** Panels catch up with the models in the pulses that follow a change. */
    private static final int PULSES_TO_SETTLE = 8;

    private final Stage stage = new Stage();
    private final EditorWindow window;
    private final Workspace workspace;
    private final Path png;
    private final int steps;
    private final CompletableFuture<Boolean> finished;
    private int settledPulses;
    private List<String> toFrame = List.of();

    Screenshot(Path png, int steps, Plugins plugins, CompletableFuture<Boolean> finished) {
        window = new EditorWindow(stage, new Preferences(), plugins, new NativeFilePicker(stage));
        workspace = window.workspace();
        this.png = png;
        this.steps = steps;
        this.finished = finished;
    }

    /** Takes the entities to frame. With none, the picture shows the whole scene. */
    void take(Path scene, List<String> framed) {
        toFrame = framed;
        workspace.document().loadsProperty().subscribe((before, count) -> {
            if (steps > 0) {
                workspace.playback().step(steps);
            }
            start();
        });
        window.files().openScene(scene, this::fail);
        window.show();
    }

    @Override
    public void handle(long now) {
        if (steps > 0 && workspace.playback().status() == Playback.Status.STOPPED) {
            List<MessageLog.Message> messages = workspace.log().messages();
            fail(messages.get(messages.size() - 1).text());
        } else if (isReady() && !toFrame.isEmpty()) {
            advanceFraming();
        } else if (isReady() && ++settledPulses == PULSES_TO_SETTLE) {
            stop();
            Image picture = stage.getScene().snapshot(null);
            workspace
                    .worker()
                    .write(() -> AtomicFile.write(png, Png.of(picture)), () -> finished.complete(true), this::fail);
        }
    }

    /** The camera moves some pulses after it is asked to, and the selection has to last until then. */
    private void advanceFraming() {
        if (workspace.document().selection().isEmpty()) {
            workspace.document().select(Selection.of(toFrame));
            workspace.actions().get("frame-selection").run();
        } else {
            workspace.document().select(Selection.NONE);
            toFrame = List.of();
        }
    }

    private boolean isReady() {
        // The viewport reads models and their textures on this worker.
        return workspace.areProblemsCurrent()
                && workspace.worker().isIdle()
                && ((Viewport) stage.getScene().lookup("#viewport")).isCurrent()
                && (steps == 0
                        || workspace
                                .playback()
                                .frameProperty()
                                .get()
                                .filter(frame -> frame.step() >= steps)
                                .isPresent());
    }

    private void fail(String message) {
        stop();
        finished.completeExceptionally(new IOException(message));
    }
}
