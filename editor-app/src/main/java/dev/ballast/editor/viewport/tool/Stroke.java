package dev.ballast.editor.viewport.tool;

import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;

/** What a tool does from a press of the left button to its release, where that is no edit. */
public interface Stroke {
    /** Follows the pointer, once it has gone too far for a click. */
    void drag(Pointing pointer);

    /** Takes a turn of the wheel, in pixels; away from the user is positive. */
    default void scroll(Pointing pointer, double pixels) {}

    void release(Pointing pointer);

    default void cancel() {}

    void sketch(Pointing pointer, Sketch sketch);
}
