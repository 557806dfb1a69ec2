package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Gesture;
import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.editor.viewport.camera.View;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Takes handles from hovering, through a previewed drag, to one undo step or none. */
public final class Manipulator {
    private static final double REACH_PIXELS = 7;

    private record Held(Handle.Drag drag, Gesture gesture, Ray grabbedAt) {}

    private final Document document;
    private List<Handle> handles = List.of();
    private Optional<String> active = Optional.empty();
    private @Nullable Held held;
    private boolean dragged;

    public Manipulator(Document document) {
        this.document = document;
    }

    public List<Handle> handles() {
        return handles;
    }

    public void setHandles(List<Handle> shown) {
        handles = shown;
    }

    /** Tells whether a handle is under the pointer, or held by it. */
    public boolean isActive(Handle handle) {
        return active.filter(handle.id()::equals).isPresent();
    }

    public boolean isHolding() {
        return held != null;
    }

    /** Follows the free pointer, and tells whether another handle is now the active one. */
    public boolean hover(View view, double x, double y) {
        Optional<String> before = active;
        if (held == null) {
            active = handleAt(view, x, y).map(Handle::id);
        }
        return !active.equals(before);
    }

    /** Takes hold of the handle here, if there is one. */
    public boolean grab(View view, double x, double y) {
        hover(view, x, y);
        Ray pointer = view.ray(x, y);
        dragged = false;
        held = handleAt(view, x, y)
                .flatMap(handle ->
                        handle.grab(view, pointer).map(drag -> new Held(drag, document.begin(handle.label()), pointer)))
                .orElse(null);
        return held != null;
    }

    public void drag(View view, double x, double y) {
        if (held != null) {
            dragged = true;
            held.drag().to(view.ray(x, y)).ifPresent(held.gesture()::preview);
        }
    }

    public void commit() {
        if (held != null) {
            held.gesture().commit();
            held = null;
        }
    }

    public void cancel() {
        if (held == null) {
            return;
        }
        if (dragged && document.playingProperty().get()) {
            // Taking the edit back would send a body to its authored place, not to where it was grabbed.
            held.drag().to(held.grabbedAt()).ifPresent(held.gesture()::preview);
            held.gesture().commit();
        } else {
            held.gesture().cancel();
        }
        held = null;
    }

    private Optional<Handle> handleAt(View view, double x, double y) {
        ToDoubleFunction<Handle> distance = handle ->
                handle.figure(view).map(figure -> figure.distanceTo(x, y)).orElse(Double.POSITIVE_INFINITY);
        return handles.stream()
                .filter(handle -> distance.applyAsDouble(handle) <= REACH_PIXELS)
                .min(Comparator.comparingDouble(distance));
    }
}
