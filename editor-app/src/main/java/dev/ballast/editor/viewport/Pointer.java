package dev.ballast.editor.viewport;

import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.handle.Manipulator;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.solid.Picker;
import dev.ballast.editor.viewport.tool.Selecting;
import dev.ballast.editor.viewport.tool.Stroke;
import dev.ballast.editor.viewport.tool.Tool;
import dev.ballast.editor.viewport.tool.ToolKind;
import dev.ballast.editor.viewport.tool.Toolbox;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.util.Subscription;
import org.joml.Vector2d;

/** Hands the mouse and the keys to whatever they are meant for: the camera, a handle, the tool or the selection. */
final class Pointer {
    private enum Mode {
        NONE,
        CAMERA,
        HANDLE,
        TOOL,
        BOX
    }

    private static final double CLICK_PIXELS = 4;

    private final Node viewport;
    private final Document document;
    private final Supplier<Picker> picture;
    private final Toolbox toolbox;
    private final Manipulator manipulator;
    private final Selecting selecting;
    private final Navigation navigation;
    private final ViewportMenu menu;
    private final Runnable changed;
    private final Vector2d pressed = new Vector2d();
    private Optional<Pointing> latest = Optional.empty();
    private Optional<Stroke> stroke = Optional.empty();
    private Subscription steadying = Subscription.EMPTY;
    private Mode mode = Mode.NONE;
    private MouseButton button = MouseButton.NONE;
    private boolean dragging;
    private BiConsumer<MouseEvent, Pointing> clicks = this::click;
    /** Whether the press has done something already, so that its release is no click. */
    private boolean spent;

    Pointer(
            Node viewport,
            Document document,
            CameraRig rig,
            Supplier<Picker> picture,
            Toolbox toolbox,
            ViewportMenu menu,
            Runnable changed) {
        this.viewport = viewport;
        this.document = document;
        this.picture = picture;
        this.toolbox = toolbox;
        this.menu = menu;
        this.changed = changed;
        manipulator = new Manipulator(document);
        selecting = new Selecting(document);
        navigation = new Navigation(rig, () -> picture.get().ground());
    }

    static void declareGestures(Actions actions) {
        actions.addGesture("Camera", "Orbit", "Middle drag or Alt+Drag or Alt+Scroll");
        actions.addGesture("Camera", "Pan", "Shift+Middle drag or Shift+Scroll");
        actions.addGesture("Camera", "Zoom", "Scroll or Pinch");
        actions.addGesture("Camera", "Look round", "Right drag");
        actions.addGesture("Camera", "Fly, sink and rise", "Right button+W A S D Q E");
        actions.addGesture("Mouse", "Select; again for what is behind", "Click");
        actions.addGesture("Mouse", "Select in a box", "Drag");
        actions.addGesture("Mouse", "Add to the selection", "Shift+Click or Shift+Drag");
        actions.addGesture("Mouse", "Steps on or off for one drag", "Ctrl+Drag");
        actions.addGesture("Mouse", "Cancel a drag, or select nothing", "Esc");
        actions.addGesture("Mouse", "Remove a point or a limit", "Right click");
        actions.addGesture("Touch tool", "Pull or throw a body", "Drag");
        actions.addGesture("Touch tool", "Bring it nearer, or push it away", "Scroll");
        actions.addGesture("Touch tool", "Poke", "Click");
        actions.addGesture("Touch tool", "Fire a ball", "Shift+Click or Shift+Drag");
    }

    void install() {
        viewport.setOnMousePressed(this::press);
        viewport.setOnMouseDragged(this::drag);
        viewport.setOnMouseReleased(this::release);
        viewport.setOnMouseMoved(this::hover);
        viewport.setOnMouseExited(this::hover);
        viewport.setOnScroll(this::scroll);
        viewport.setOnZoom(event -> navigation.zoom(event.getX(), event.getY(), 1 / event.getZoomFactor()));
        viewport.setOnKeyPressed(this::key);
        viewport.setOnKeyReleased(this::key);
        viewport.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                abort();
            }
        });
        // Play that a stroke has started is its own; any other start or end leaves a drag with a scene that is gone.
        toolbox.playingProperty().subscribe((was, playing) -> {
            if (mode != Mode.CAMERA && !(playing && mode == Mode.TOOL)) {
                abort();
            }
        });
        // A tool that was chosen by its key or its button should get Esc and Enter.
        toolbox.kindProperty().subscribe(() -> {
            abort();
            viewport.requestFocus();
        });
    }

    /** Makes a click do one thing, in place of selecting and opening the menu. */
    void setClicksTo(Runnable effect) {
        clicks = (event, pointer) -> effect.run();
    }

    Manipulator manipulator() {
        return manipulator;
    }

    /** Brings the handles up to the picture, and returns what is to be drawn with them. */
    Sketch sketch() {
        Pointing pointer = latest.map(at -> at.over(picture.get())).orElseGet(() -> Pointing.away(picture.get()));
        Sketch sketch = new Sketch(pointer.view());
        manipulator.setHandles(toolbox.tool().handles(pointer));
        manipulator.hover(pointer);
        boolean free = mode != Mode.CAMERA && !manipulator.isEngaged();
        toolbox.tool().sketch(free ? pointer : Pointing.away(pointer.picture()), sketch);
        manipulator.sketch(sketch);
        stroke.ifPresent(going -> going.sketch(pointer, sketch));
        if (mode == Mode.BOX && dragging) {
            sketch.box(pressed, new Vector2d(pointer.x(), pointer.y()));
        }
        return sketch;
    }

    private Pointing follow(MouseEvent event) {
        Pointing pointer =
                new Pointing(picture.get(), event.getX(), event.getY(), event.isShiftDown(), event.isShortcutDown());
        latest = Optional.of(pointer);
        return pointer;
    }

    private void press(MouseEvent event) {
        if (mode != Mode.NONE) {
            // As in Godot and Blender, a second button cancels a drag.
            if (mode != Mode.CAMERA) {
                abort();
            }
            return;
        }
        spent = menu.hide();
        if (event.getTarget() != viewport) {
            return;
        }
        viewport.requestFocus();
        button = event.getButton();
        dragging = false;
        pressed.set(event.getX(), event.getY());
        mode = modeFor(event, follow(event));
        if (mode == Mode.CAMERA) {
            navigation.begin(event);
        } else if (mode == Mode.TOOL) {
            stroke = toolbox.tool().press(follow(event));
            toolbox.tool().click(follow(event));
        }
        changed.run();
    }

    private Mode modeFor(MouseEvent event, Pointing pointer) {
        Tool tool = toolbox.tool();
        if (button != MouseButton.PRIMARY
                || event.isAltDown()
                || toolbox.kindProperty().getValue() == ToolKind.NAVIGATE) {
            return Mode.CAMERA;
        }
        if (manipulator.grab(pointer)
                || (!pointer.shift()
                        && tool.handleUnder(pointer)
                                .filter(handle -> manipulator.grab(handle, pointer))
                                .isPresent())) {
            return Mode.HANDLE;
        }
        return tool.takesClicks() ? Mode.TOOL : Mode.BOX;
    }

    private void drag(MouseEvent event) {
        if (mode == Mode.NONE || (!dragging && pressed.distance(event.getX(), event.getY()) < CLICK_PIXELS)) {
            return;
        }
        if (!dragging && mode == Mode.HANDLE) {
            steadying = toolbox.steadySelection();
        }
        dragging = true;
        Vector2d from = latest.map(at -> new Vector2d(at.x(), at.y())).orElse(pressed);
        Pointing pointer = follow(event);
        if (mode == Mode.CAMERA) {
            navigation.drag(pointer.x() - from.x, pointer.y() - from.y);
        } else {
            manipulator.drag(pointer);
            stroke.ifPresent(going -> going.drag(pointer));
            changed.run();
        }
    }

    private void scroll(ScrollEvent event) {
        if (stroke.isEmpty()) {
            navigation.scroll(event);
            return;
        }
        // With Shift down, some systems turn the wheel sideways.
        stroke.get().scroll(latest.orElseThrow().over(picture.get()), event.getDeltaY() + event.getDeltaX());
        changed.run();
        event.consume();
    }

    private void release(MouseEvent event) {
        if (event.getButton() != button || mode == Mode.NONE) {
            return;
        }
        if (mode == Mode.HANDLE || mode == Mode.BOX) {
            // A busy window misses the end of a drag.
            drag(event);
        }
        Pointing pointer = follow(event);
        manipulator.commit();
        takeStroke().ifPresent(ended -> ended.release(pointer));
        boolean far = pressed.distance(pointer.x(), pointer.y()) > 4 * CLICK_PIXELS;
        if (dragging && mode == Mode.BOX) {
            selecting.box(pressed, pointer);
        } else if (far && mode == Mode.TOOL && toolbox.tool().isMidway()) {
            toolbox.tool().click(pointer);
        } else if (!dragging && !spent && mode != Mode.TOOL && !event.isAltDown()) {
            clicks.accept(event, pointer);
        }
        abort();
    }

    /** A handle that was only clicked must not hide what is behind it. */
    private void click(MouseEvent event, Pointing pointer) {
        Tool tool = toolbox.tool();
        if (button == MouseButton.PRIMARY && tool.takesClicks()) {
            tool.click(pointer);
        } else if (button == MouseButton.PRIMARY) {
            selecting.click(pointer);
        } else if (button == MouseButton.SECONDARY && tool.isMidway()) {
            tool.finish();
        } else if (button == MouseButton.SECONDARY && !manipulator.remove(pointer)) {
            selecting.clickForMenu(pointer);
            menu.show(event);
        }
    }

    private void hover(MouseEvent event) {
        if (mode != Mode.NONE) {
            return;
        }
        Pointing pointer = follow(event);
        if (event.getTarget() != viewport || event.getEventType() == MouseEvent.MOUSE_EXITED) {
            latest = Optional.empty();
        }
        if (manipulator.hover(pointer) || toolbox.tool().followsPointer()) {
            changed.run();
        }
    }

    private void key(KeyEvent event) {
        boolean down = event.getEventType() == KeyEvent.KEY_PRESSED;
        Tool tool = toolbox.tool();
        if (down && event.getCode() == KeyCode.ESCAPE) {

            if (mode == Mode.NONE && !toolbox.escape()) {
                document.select(Selection.NONE);
            }
            abort();
        } else if (down && tool.isMidway() && event.getCode() == KeyCode.ENTER) {
            tool.finish();
        } else if (down
                && tool.isMidway()
                && (event.getCode() == KeyCode.BACK_SPACE
                        || (event.isShortcutDown() && !event.isShiftDown() && event.getCode() == KeyCode.Z))) {
            tool.stepBack();
        } else if (navigation.steer(event)) {
            spent = true;
        } else {
            return;
        }
        changed.run();
        event.consume();
    }

    private Optional<Stroke> takeStroke() {
        Optional<Stroke> taken = stroke;
        stroke = Optional.empty();
        return taken;
    }

    private void abort() {
        takeStroke().ifPresent(Stroke::cancel);
        manipulator.cancel();
        steadying.unsubscribe();
        steadying = Subscription.EMPTY;
        navigation.end();
        mode = Mode.NONE;
        changed.run();
    }
}
