package dev.ballast.editor;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.viewport.Viewport;
import java.util.logging.Logger;
import javafx.animation.AnimationTimer;
import javafx.stage.Stage;

/** Logs, at the level FINE, the moment at which the first scene is on screen. The benchmark of the start waits for that. */
final class FirstPicture extends AnimationTimer {
    /** What a pulse has laid out is painted before the second one after it begins. */
    private static final int PULSES_TO_PAINT = 2;

    private final Viewport viewport;
    private int pulses;

    private FirstPicture(Viewport viewport) {
        this.viewport = viewport;
    }

    static void watch(Stage stage, Document document) {
        FirstPicture watch = new FirstPicture((Viewport) stage.getScene().lookup("#viewport"));
        document.loadsProperty().subscribe(() -> {
            if (watch.pulses == 0) {
                watch.start();
            }
        });
    }

    @Override
    public void handle(long now) {
        if ((pulses > 0 || viewport.isCurrent()) && ++pulses == PULSES_TO_PAINT) {
            stop();
            Logger.getLogger(FirstPicture.class.getName()).fine("The first scene is on screen.");
        }
    }
}
