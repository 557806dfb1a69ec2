package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.scene.Scene;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Something that can be dragged. Handles are values, made afresh from the scene and the selection for each picture. */
public interface Handle {
    /** An edit that follows the pointer. */
    @FunctionalInterface
    interface Drag {
        /** Returns what to make of the scene as it was when grabbed; nothing where the pointer gives no answer. */
        Optional<UnaryOperator<Scene>> to(Ray pointer);
    }

    /** Returns a name that tells this handle from those shown with it, and stays the same from picture to picture. */
    String id();

    /** Returns the name of the edit, as in "Undo Move". */
    String label();

    /** Returns how the handle looks, unless it cannot be used from this side. */
    Optional<Figure> figure(View view);

    /** Reads what the handle edits, as the pointer takes hold of it. */
    Optional<Drag> grab(View view, Ray pointer);
}
