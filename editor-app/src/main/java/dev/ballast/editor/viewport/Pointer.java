package dev.ballast.editor.viewport;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.handle.Manipulator;
import dev.ballast.editor.viewport.solid.Picker;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/** Turns mouse, trackpad and keys into camera moves, picks and drags of handles. */
final class Pointer {
    private enum Mode {
        NONE,
        HANDLE,
        ORBIT,
        PAN,
        ZOOM,
        FLY
    }

    private static final double CLICK_PIXELS = 4;
    private static final double ORBIT_RADIANS_PER_PIXEL = 0.007;
    private static final double LOOK_RADIANS_PER_PIXEL = 0.004;
    private static final double ZOOM_PER_PIXEL = 0.004;

    private final Node viewport;
    private final Document document;
    private final CameraRig rig;
    private final Manipulator manipulator;
    private final Supplier<Picker> picker;
    private final Runnable handlesChanged;
    private final Flight flight;
    private final Vector2d last = new Vector2d();
    private Mode mode = Mode.NONE;
    private MouseButton button = MouseButton.NONE;
    private boolean dragging;
    private double metresPerPixel;

    Pointer(
            Node viewport,
            Document document,
            CameraRig rig,
            Manipulator manipulator,
            Supplier<Picker> picker,
            Runnable handlesChanged) {
        this.viewport = viewport;
        this.document = document;
        this.rig = rig;
        this.manipulator = manipulator;
        this.picker = picker;
        this.handlesChanged = handlesChanged;
        flight = new Flight(rig);
    }

    void install() {
        viewport.setOnMousePressed(this::press);
        viewport.setOnMouseDragged(this::drag);
        viewport.setOnMouseReleased(this::release);
        viewport.setOnMouseMoved(this::hover);
        viewport.setOnScroll(this::scroll);
        viewport.setOnZoom(event -> zoom(event.getX(), event.getY(), 1 / event.getZoomFactor()));
        viewport.setOnKeyPressed(this::key);
        viewport.setOnKeyReleased(this::key);
        viewport.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                abort();
            }
        });
    }

    private void press(MouseEvent event) {
        if (mode != Mode.NONE) {
            // As in Godot and Blender, a second button cancels a handle's drag.
            if (mode == Mode.HANDLE) {
                abort();
            }
            return;
        }
        viewport.requestFocus();
        button = event.getButton();
        dragging = false;
        last.set(event.getX(), event.getY());
        Picker picture = picker.get();
        boolean flat = rig.camera().flat();
        if (button == MouseButton.SECONDARY) {
            mode = event.isAltDown() ? Mode.ZOOM : flat ? Mode.PAN : Mode.FLY;
        } else if (button == MouseButton.PRIMARY
                && !event.isAltDown()
                && manipulator.grab(picture.view(), last.x, last.y)) {
            mode = Mode.HANDLE;
            handlesChanged.run();
        } else if (event.isShiftDown()) {
            mode = Mode.PAN;

        } else {
            mode = event.isShortcutDown() ? Mode.ZOOM : flat ? Mode.PAN : Mode.ORBIT;
        }
        if (mode == Mode.PAN) {
            metresPerPixel = picture.view().metresPerPixel(picture.anchorAt(last.x, last.y));
        }
    }

    private void drag(MouseEvent event) {
        if (!dragging && last.distance(event.getX(), event.getY()) < CLICK_PIXELS) {
            return;
        }
        dragging = true;
        double dx = event.getX() - last.x;
        double dy = event.getY() - last.y;
        last.set(event.getX(), event.getY());
        switch (mode) {
            case HANDLE -> manipulator.drag(picker.get().view(), last.x, last.y);
            case ORBIT -> orbit(dx, dy);
            case PAN -> pan(dx, dy, metresPerPixel);
            case ZOOM -> rig.move(camera -> camera.zoom(camera.pivot(), Math.exp((dy - dx) * ZOOM_PER_PIXEL)));
            case FLY -> rig.move(camera -> camera.look(-dx * LOOK_RADIANS_PER_PIXEL, dy * LOOK_RADIANS_PER_PIXEL));
            case NONE -> {}
        }
    }

    private void release(MouseEvent event) {
        if (event.getButton() != button || mode == Mode.NONE) {
            return;
        }
        manipulator.commit();
        // A handle that was only clicked must not hide what is behind it.
        if (!dragging && button == MouseButton.PRIMARY && !event.isAltDown() && event.getTarget() == viewport) {
            pick(event);
        }
        abort();
        hover(event);
    }

    private void pick(MouseEvent event) {
        Selection selection = document.selection();
        Optional<String> picked = picker.get().entityAt(event.getX(), event.getY(), selection);
        if (event.isShiftDown() || event.isShortcutDown()) {
            Optional<String> whole =
                    picker.get().bodyAt(event.getX(), event.getY()).filter(selection::contains);
            whole.or(() -> picked).ifPresent(id -> document.select(selection.toggle(id)));
        } else {
            document.select(picked.map(Selection::of).orElse(Selection.NONE));
        }
    }

    private void hover(MouseEvent event) {
        if (manipulator.hover(picker.get().view(), event.getX(), event.getY())) {
            handlesChanged.run();
        }
    }

    private void scroll(ScrollEvent event) {
        double dx = event.getDeltaX();
        double dy = event.getDeltaY();
        if (mode == Mode.FLY) {
            flight.changeSpeed(Math.exp(dy * ZOOM_PER_PIXEL));
        } else if (event.isShiftDown() || (rig.camera().flat() && (event.isAltDown() || Math.abs(dx) > Math.abs(dy)))) {
            pan(dx, dy, picker.get().view().metresPerPixel(rig.camera().pivot()));
        } else if (event.isAltDown()) {
            orbit(dx / 2, dy / 2);
        } else if (Math.abs(dx) > Math.abs(dy)) {
            orbit(dx / 2, 0);
        } else {
            zoom(event.getX(), event.getY(), Math.exp(-dy * ZOOM_PER_PIXEL));
        }
        event.consume();
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && event.getEventType() == KeyEvent.KEY_PRESSED) {
            if (mode == Mode.NONE) {
                document.select(Selection.NONE);
            }
            abort();
            event.consume();
        } else if (mode == Mode.FLY) {
            flight.key(event);
            event.consume();
        }
    }

    private void abort() {
        manipulator.cancel();
        flight.land();
        mode = Mode.NONE;
        handlesChanged.run();
    }

    private void orbit(double dx, double dy) {
        rig.move(camera -> camera.orbit(-dx * ORBIT_RADIANS_PER_PIXEL, dy * ORBIT_RADIANS_PER_PIXEL));
    }

    private void pan(double dx, double dy, double scale) {
        rig.move(camera -> camera.move(-dx * scale, dy * scale, 0));
    }

    private void zoom(double x, double y, double factor) {
        if (Double.isFinite(factor) && factor > 0 && factor != 1) {
            Vector3dc toward = picker.get().anchorAt(x, y);
            rig.move(camera -> camera.zoom(toward, factor));
        }
    }
}
