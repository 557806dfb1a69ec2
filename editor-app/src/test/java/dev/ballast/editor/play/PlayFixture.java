package dev.ballast.editor.play;

import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;

/** An editor with no window, and a scene to play in it. */
abstract class PlayFixture {
    final HeadlessEditor editor = new HeadlessEditor();
    final Document document = editor.document();
    final Playback playback = editor.workspace().playback();

    PlayFixture(Scene scene) {
        document.load(null, document.project(), scene);
    }

    @AfterEach
    void stop() {
        playback.stop();
    }

    Frame awaitFrame(Predicate<Frame> condition) {
        editor.await(() -> playback.frameProperty().get().filter(condition).isPresent());
        return playback.frameProperty().get().orElseThrow();
    }
}
