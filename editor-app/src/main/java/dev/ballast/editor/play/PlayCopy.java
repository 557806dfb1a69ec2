package dev.ballast.editor.play;

import dev.ballast.editor.document.Document;
import dev.ballast.recording.Act;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the document's play copy and the running scene alike. Edits go from the one to the other; the timeline, when it
 * crosses an edit or repeats one, moves the document.
 */
final class PlayCopy {
    private final Document document;

    /** The document as the simulation has heard of it. */
    private Scene sent = Scene.empty();

    /** The frames' scene that was last found to be the document's. Comparing by identity spares each frame a search. */
    private @Nullable Scene matched;

    PlayCopy(Document document) {
        this.document = document;
    }

    void begin() {
        sent = document.editable();
        matched = null;
    }

    /** Returns the edits made since the last call, to be worked out on the simulation's thread. */
    Optional<Supplier<Act>> takeEdits() {
        Scene before = sent;
        Scene after = document.editable();
        if (before == after) {
            return Optional.empty();
        }
        begin();
        long undoStep = document.latestUndoStep();
        return Optional.of(() -> Act.Edit.between(before, after, undoStep));
    }

    /** Gives the document a frame's scene. The frame must have taken in every edit that was sent. */
    void follow(Frame frame) {
        Scene scene = frame.blueprint().authored();
        if (scene != matched && !document.gesturingProperty().get()) {
            matched = scene;
            if (!scene.equals(sent)) {
                sent = scene;
                document.followPlay(scene);
            }
        }
    }
}
