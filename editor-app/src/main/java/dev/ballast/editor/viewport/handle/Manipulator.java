package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Gesture;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Takes handles from hovering, through a previewed drag, to one undo step or none. */
public final class Manipulator {
    private static final double REACH_PIXELS = 7;

    private record Held(String label, Drag drag, Gesture gesture) {}

    private final Document document;
    private List<Handle> handles = List.of();
    private Optional<String> active = Optional.empty();
    private Consumer<Sketch> guides = sketch -> {};
    private @Nullable Held held;
    private boolean dragged;

    public Manipulator(Document document) {
        this.document = document;
    }

    public List<Handle> handles() {
        return handles;
    }

    /** Sets the handles. Of two that are as near to the pointer, the earlier is meant, and is drawn on top. */
    public void setHandles(List<Handle> shown) {
        handles = shown;
    }

    /** Tells whether a handle is under the pointer, or held by it. */
    public boolean isActive(Handle handle) {
        return active.filter(handle.id()::equals).isPresent();
    }

    /** Tells whether any handle is under the pointer, or held by it. */
    public boolean isEngaged() {
        return active.isPresent();
    }

    public boolean isHolding() {
        return held != null;
    }

    /** Follows the free pointer, and tells whether another handle is now the active one. */
    public boolean hover(Pointing pointer) {
        Optional<String> before = active;
        if (held == null) {
            active = handleAt(pointer).map(Handle::id);
        }
        return !active.equals(before);
    }

    /** Takes hold of the handle under the pointer, if there is one. */
    public boolean grab(Pointing pointer) {
        return handleAt(pointer).filter(handle -> grab(handle, pointer)).isPresent();
    }

    public boolean grab(Handle handle, Pointing pointer) {
        active = Optional.of(handle.id());
        dragged = false;
        held = handle.grab()
                .apply(pointer)
                .map(drag -> new Held(handle.label(), drag, document.begin(handle.label())))
                .orElse(null);
        return held != null;
    }

    /** Takes away what the handle under the pointer stands for, if that can be done. */
    public boolean remove(Pointing pointer) {
        Optional<Handle.Removal> removal = handleAt(pointer).flatMap(Handle::removal);
        removal.ifPresent(found -> document.edit(found.label(), found.edit()));
        return removal.isPresent();
    }

    public void drag(Pointing pointer) {
        Held holding = held;
        if (holding != null) {
            holding.drag().to(pointer).ifPresent(step -> {
                Held going = dragged ? holding : startedFromWhereShown(holding);
                held = going;
                dragged = true;
                going.gesture().preview(step.edit());
                guides = step.guides().andThen(sketch -> sketch.readout(pointer, step.readout()));
            });
        }
    }

    /** Adds the readout and the guides of the drag that is going on. */
    public void sketch(Sketch sketch) {
        if (held != null && dragged) {
            guides.accept(sketch);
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
        Optional<UnaryOperator<Scene>> instead = dragged ? held.drag().abandon() : Optional.empty();
        if (instead.isPresent()) {
            held.gesture().preview(instead.get());
            held.gesture().commit();
        } else {
            held.gesture().cancel();
        }
        held = null;
    }

    /** In play, the undo step must lead back to where a body was grabbed, and not to where it was authored. */
    private Held startedFromWhereShown(Held holding) {
        Optional<UnaryOperator<Scene>> pin = holding.drag().abandon();
        if (pin.isEmpty() || !holding.gesture().isOpen()) {
            return holding;
        }
        holding.gesture().preview(pin.get());
        Scene pinned = document.editable();
        holding.gesture().cancel();
        document.followPlay(pinned);
        return new Held(holding.label(), holding.drag(), document.begin(holding.label()));
    }

    private Optional<Handle> handleAt(Pointing pointer) {
        ToDoubleFunction<Handle> distance = handle -> handle.figure().distanceTo(pointer.x(), pointer.y());
        return handles.stream()
                .filter(handle -> distance.applyAsDouble(handle) <= REACH_PIXELS)
                .min(Comparator.comparingDouble(distance));
    }
}
