package dev.ballast.editor.document;

import dev.ballast.scene.Scene;
import java.util.function.UnaryOperator;

/**
 * An edit in progress, such as a drag. Any other edit, an undo, and the start or end of play cancel it; once it has
 * ended, its methods do nothing.
 */
public interface Gesture {
    /** Shows what a function makes of the scene, with its generated entities, as it was when the gesture began. */
    void preview(UnaryOperator<Scene> edit);

    /** Keeps the last preview, as one undo step. */
    void commit();

    /** Gives back the scene as it was when the gesture began. */
    void cancel();

    /** Tells whether it has not ended yet. */
    boolean isOpen();
}
