package dev.ballast.benchmarks;

import dev.ballast.backend.Backends;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.viewport.Viewport;
import dev.ballast.editor.window.EditorWindow;
import dev.ballast.editor.window.NativeFilePicker;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.plugin.Plugins;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.nio.file.Path;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/** The editor's own window, with every panel. */
final class RealEditor implements AutoCloseable {
    final Stage stage;
    final EditorWindow window;
    final Workspace workspace;
    final Viewport viewport;

    private RealEditor(boolean drawn) {
        Path userFolder = Path.of("benchmarks/target/user").toAbsolutePath();
        stage = new Stage();
        window = new EditorWindow(
                stage, new Preferences(), new Plugins(userFolder, Backends.installed()), new NativeFilePicker(stage));
        workspace = window.workspace();
        viewport = (Viewport) stage.getScene().lookup("#viewport");
        if (drawn) {
            window.show();

        } else {
            ((Pane) viewport.getParent()).getChildren().remove(viewport);
            stage.getScene().getRoot().resize(Fx.WIDTH, Fx.HEIGHT);
        }
    }

    static RealEditor open() {
        return Fx.get(() -> new RealEditor(true));
    }

    /** Returns one that has no viewport, and is styled and laid out but never painted. */
    static RealEditor undrawn() {
        return Fx.get(() -> new RealEditor(false));
    }

    void load(Scene scene) {
        Fx.run(() -> workspace.document().load(null, workspace.document().project(), scene));
        Fx.await(() -> workspace.areProblemsCurrent() && (viewport.getScene() == null || viewport.isCurrent()));
    }

    long shownStep() {
        return workspace.playback().frameProperty().get().map(Frame::step).orElse(-1L);
    }

    @Override
    public void close() {
        Fx.run(stage::hide);
    }
}
