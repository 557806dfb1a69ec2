package dev.ballast.editor.field;

import dev.ballast.scene.Interval;
import dev.ballast.scene.ValueType;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.event.EventHandler;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Turns a sideways drag on a label into a previewed change of a number. Shift is fine, Ctrl coarse, and Esc cancels. */
final class Scrubber {
    private static final double SLACK = 3;

    private final Node handle;
    private final Supplier<Optional<Slot>> slot;
    private final FieldSpec spec;
    private final EventHandler<KeyEvent> keys = this::keyPressed;
    private boolean armed;
    private double lastX;
    private @Nullable Drag drag;

    private record Drag(Scrub scrub, Preview<UnaryOperator<Object>> preview, Scene scene) {}

    private Scrubber(Node handle, Supplier<Optional<Slot>> slot, FieldSpec spec) {
        this.handle = handle;
        this.slot = slot;
        this.spec = spec;
    }

    static void install(Node handle, Supplier<Optional<Slot>> slot, FieldSpec spec) {
        Scrubber scrubber = new Scrubber(handle, slot, spec);
        handle.addEventHandler(
                MouseEvent.MOUSE_ENTERED, event -> handle.setCursor(slot.get().isPresent() ? Cursor.H_RESIZE : null));
        handle.addEventHandler(MouseEvent.MOUSE_PRESSED, scrubber::pressed);
        handle.addEventHandler(MouseEvent.MOUSE_DRAGGED, scrubber::dragged);
        handle.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> scrubber.end(Preview::commit));
    }

    private void pressed(MouseEvent event) {
        end(Preview::cancel);
        armed = event.getButton() == MouseButton.PRIMARY;
        lastX = event.getScreenX();
    }

    private void dragged(MouseEvent event) {
        if (armed && drag == null && Math.abs(event.getScreenX() - lastX) >= SLACK) {
            slot.get().ifPresent(this::begin);
        }
        Drag current = drag;
        if (current == null) {
            return;
        }
        double pace = event.isShiftDown() ? Scrub.FINE : event.isShortcutDown() ? Scrub.COARSE : 1;
        current.scrub().move(event.getScreenX() - lastX, pace);
        lastX = event.getScreenX();
        spec.remark()
                .attempt(() ->
                        current.preview().show().accept(value -> current.scrub().applyTo((Double) value)));
    }

    private void begin(Slot target) {
        boolean whole = spec.type().kind() == ValueType.Kind.INTEGER;
        DoubleSummaryStatistics start =
                target.values().stream().mapToDouble(Double.class::cast).summaryStatistics();
        Scrub scrub = new Scrub(new Interval(start.getMin(), start.getMax()), target.unit(), target.range(), whole);
        drag = new Drag(scrub, target.previews().get(), handle.getScene());
        handle.getScene().addEventFilter(KeyEvent.KEY_PRESSED, keys);
    }

    /** No shortcut may undo, delete or save under a drag. */
    private void keyPressed(KeyEvent key) {
        key.consume();
        if (key.getCode() == KeyCode.ESCAPE) {
            end(Preview::cancel);
        }
    }

    private void end(Function<Preview<?>, Runnable> ending) {
        Drag ended = drag;
        drag = null;
        armed = false;
        if (ended != null) {
            ended.scene().removeEventFilter(KeyEvent.KEY_PRESSED, keys);
            spec.remark().attempt(ending.apply(ended.preview()));
        }
    }
}
