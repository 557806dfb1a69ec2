package dev.ballast.editor.viewport;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.room.Visit;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.Pursuit;
import dev.ballast.editor.viewport.solid.Ground;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.script.internal.ScriptComponents;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Frame;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.robot.Robot;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/** Lies over the picture while the user plays a character or drives, takes the keys and the mouse, and leads the camera. */
final class Steering extends StackPane {
    private static final double RADIANS_PER_PIXEL = 0.005;

    /** JavaFX cannot lock the pointer, so it is put back in the middle once it has strayed by this share of the picture. */
    private static final double STRAY = 0.25;

    private static final String KEYS_FOR_SCRIPTS = "The scripts have the keyboard";

    private final Document document;
    private final Playback playback;
    private final Optional<Visit> visit;
    private final CameraRig rig;
    private final Runnable redraw;
    private final Keypad keypad = new Keypad();
    private final Label hint = new Label();
    private final ObservableValue<Optional<Hero>> hero;
    private final ObservableValue<Boolean> scripted;
    private String moreHints = " · Esc lets go";
    private final BooleanProperty active = new SimpleBooleanProperty();
    private Optional<Pursuit> pursuit = Optional.empty();
    private Optional<Camera> before = Optional.empty();
    private Optional<Vector2d> pointer = Optional.empty();
    private Controls sent = Controls.NONE;
    private double shownTime;
    /** Where it last put the camera. After Esc it goes on following, through a replay too, until the user takes the view. */
    private Optional<Camera> led = Optional.empty();

    Steering(Workspace workspace, Optional<Visit> visit, CameraRig rig, Runnable redraw) {
        this.visit = visit;
        this.rig = rig;
        this.redraw = redraw;
        document = workspace.document();
        playback = workspace.playback();
        hero = visit.map(room -> room.sightProperty().map(sight -> sight.flatMap(Hero::of)))
                .orElseGet(() -> Bindings.createObjectBinding(
                        () -> Hero.of(workspace.blueprint().getValue(), document.selection()),
                        workspace.blueprint(),
                        document.selectionProperty()));
        scripted = workspace
                .blueprint()
                .map(blueprint -> ScriptComponents.inUseBy(blueprint).findAny().isPresent());
        setId("steering");
        setCursor(Cursor.NONE);
        visibleProperty().bind(active);
        hint.getStyleClass().addAll("glass", "keys");
        setAlignment(hint, Pos.BOTTOM_CENTER);
        setMargin(hint, new Insets(10));
        getChildren().add(hint);
        addEventHandler(KeyEvent.ANY, this::key);
        addEventHandler(MouseEvent.ANY, this::mouse);
        setOnScroll(event -> {
            pursuit.ifPresent(camera -> camera.zoom(Math.pow(0.997, event.getDeltaY() + event.getDeltaX())));
            event.consume();
        });
        focusedProperty().subscribe((was, focused) -> letGoUnless(focused));
        playback.statusProperty().subscribe((was, status) -> follow(status));
    }

    Action action() {
        return Action.of("take-control", "Take Control", this::take)
                .icon(MaterialDesignG.GAMEPAD_VARIANT_OUTLINE)
                .shortcut("F10")
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> hero.getValue().isPresent() || scripted.getValue(), hero, scripted));
    }

    void addHints(String hints) {
        moreHints += hints;
    }

    ObservableBooleanValue isActive() {
        return active;
    }

    /** Puts the camera behind the character as a picture shows it. */
    void lead(Ground ground) {
        DebugScene shown = ground.solids().shown();
        Optional<BodyPlan> body = hero.getValue()
                .map(Hero::id)
                .flatMap(shown.blueprint()::body)
                .filter(plan -> !plan.colliders().isEmpty());
        double time = visit.isPresent()
                ? System.nanoTime() / 1e9
                : shown.frame().map(Frame::time).orElse(0.0);
        boolean trailing = led.equals(Optional.of(rig.camera())) && time != shownTime;
        if (!(active.get() || trailing) || body.isEmpty()) {
            return;
        }
        BodyPlan plan = body.get();
        Pose pose = shown.poseOf(plan);
        Hero followed = hero.getValue().orElseThrow();
        Bounds box = plan.colliders().stream()
                .limit(followed.isVehicle() ? Long.MAX_VALUE : 1)
                .map(collider -> collider.shape().bounds().at(collider.pose()))
                .reduce(Bounds::union)
                .orElseThrow();
        Vector3d facing = pose.rotate(Axis.Z.direction());
        double heading = Math.atan2(-facing.x, -facing.z);
        if (pursuit.isEmpty()) {
            pursuit = Optional.of(
                    new Pursuit(plan.dimension() == Dimension.TWO_D, followed.stature(box, plan.dimension()), heading));
            hint.setText(followed.keys(plan.dimension()) + moreHints);
        }
        if (followed.isVehicle()) {
            double speed = shown.stateOf(plan)
                    .map(state -> state.linearVelocity().length())
                    .orElse(0.0);
            pursuit.get().trail(heading, speed * Math.abs(time - shownTime));
        }
        Camera camera = pursuit.get()
                .follow(
                        pose.position().add(0, box.max().y() - 0.15 * box.size().y, 0, new Vector3d()),
                        Math.abs(time - shownTime),
                        ray -> ground.freeAlong(
                                ray,
                                solid -> !solid.look().flat()
                                        && shown.blueprint()
                                                .body(solid.look().body())
                                                .filter(other -> other.type() != BodyType.DYNAMIC && other != plan)
                                                .isPresent()));
        shownTime = time;
        rig.move(old -> camera);
        led = Optional.of(camera);
        if (active.get()) {
            send();
        }
    }

    /** A drag in the picture needs a view that stands still. */
    void stopTrailing() {
        led = Optional.empty();
    }

    private void take() {
        before = before.or(() -> Optional.of(rig.camera()));
        if (pursuit.isEmpty()) {
            hint.setText(KEYS_FOR_SCRIPTS + moreHints);
        }
        if (visit.isEmpty()) {
            playback.play();
            // This also ends what a rewind would repeat of the controls.
            playback.control(Controls.NONE);
        }
        sent = Controls.NONE;
        pointer = Optional.empty();
        active.set(true);
        requestFocus();
        redraw.run();
    }

    private void letGoUnless(boolean stays) {
        if (!stays && active.get()) {
            keypad.clear();
            send();
            active.set(false);
            if (getScene() != null && equals(getScene().getFocusOwner())) {
                getParent().requestFocus();
            }
        }
    }

    /** Stop gives the designer their own view back. */
    private void follow(Playback.Status status) {
        letGoUnless(status == Playback.Status.RUNNING || status == Playback.Status.STARTING);
        if (status == Playback.Status.STOPPED) {
            before.ifPresent(camera -> rig.move(old -> camera));
            before = Optional.empty();
            pursuit = Optional.empty();
            stopTrailing();
        }
    }

    private void send() {
        Controls now = keypad.controls(
                pursuit.map(Pursuit::heading).orElse(rig.camera().yaw()));
        if (!now.equals(sent)) {
            sent = now;
            visit.ifPresentOrElse(room -> room.control(now), () -> playback.control(now));
        }
    }

    /** Function keys and those with Ctrl stay the editor's. */
    private void key(KeyEvent event) {
        boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
        if (pressed && event.getCode() == KeyCode.ESCAPE) {
            letGoUnless(false);
            event.consume();
        } else if (Keypad.takes(event.getCode()) && !(pressed && event.isShortcutDown())) {
            keypad.set(event.getCode(), pressed);
            send();
            event.consume();
        }
    }

    private void mouse(MouseEvent event) {
        event.consume();
        if (event.getEventType() != MouseEvent.MOUSE_MOVED && event.getEventType() != MouseEvent.MOUSE_DRAGGED) {
            pointer = event.getEventType() == MouseEvent.MOUSE_EXITED ? Optional.empty() : pointer;
            return;
        }
        Vector2d at = new Vector2d(event.getX(), event.getY());
        double reach = STRAY * Math.min(getWidth(), getHeight());
        Vector2d middle = new Vector2d(getWidth(), getHeight()).div(2);
        // A leap to the middle is the pointer being put back, and no look.
        pointer.filter(last -> last.distance(middle) <= reach || at.distance(middle) > at.distance(last))
                .ifPresent(last -> pursuit.ifPresent(camera ->
                        camera.swing((last.x - at.x) * RADIANS_PER_PIXEL, (at.y - last.y) * RADIANS_PER_PIXEL)));
        pointer = Optional.of(at);
        if (at.distance(middle) > reach) {
            new Robot().mouseMove(localToScreen(middle.x, middle.y));
        }
        redraw.run();
    }
}
