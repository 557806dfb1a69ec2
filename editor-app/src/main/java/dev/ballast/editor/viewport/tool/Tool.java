package dev.ballast.editor.viewport.tool;

import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import java.util.List;
import java.util.Optional;

/** One way of using the left button. Where a tool has no use for a click or a drag, it selects. */
public interface Tool {
    /** Returns what to do next, in a line. */
    String hint();

    default List<Handle> handles(Pointing pointer) {
        return List.of();
    }

    /** Returns a handle that has no figure, for a drag that starts here. */
    default Optional<Handle> handleUnder(Pointing pointer) {
        return Optional.empty();
    }

    /** Returns what a press here begins, if the tool follows it to its release. */
    default Optional<Stroke> press(Pointing pointer) {
        return Optional.empty();
    }

    default void sketch(Pointing pointer, Sketch sketch) {}

    /** Tells whether what it shows depends on where the pointer is. */
    default boolean followsPointer() {
        return takesClicks();
    }

    /** Tells whether clicks are the tool's own. A drag is then two of them, one at each end. */
    default boolean takesClicks() {
        return false;
    }

    /** Tells whether it has had a first click, and waits for more. */
    default boolean isMidway() {
        return false;
    }

    default void click(Pointing pointer) {}

    /** Keeps what has been clicked so far. */
    default void finish() {
        reset();
    }

    /** Takes back the last click. */
    default void stepBack() {
        reset();
    }

    /** Forgets what has been clicked. */
    default void reset() {}
}
