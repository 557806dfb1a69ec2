package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.viewport.Viewport;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.robot.Motion;

/** Works the viewport as a user does, aiming the mouse at places in the world. */
abstract class MouseFixture extends EditorFixture {
    private static final Path IMAGES = SAMPLES.resolveSibling("docs/images");

    private static final double RING_PIXELS = 78;

    Viewport viewport;

    @BeforeEach
    final void findViewport() {
        viewport = shown("#viewport");
    }

    static Vector3d at(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }

    Point2D screen(Vector3dc point) {
        await(viewport::isCurrent);
        return read(() -> {
            Vector2d at = viewport.project(point).orElseThrow();
            assertThat(viewport.getLayoutBounds().contains(at.x, at.y))
                    .as("%s is in sight", point)
                    .isTrue();
            Point2D exact = viewport.localToScreen(at.x, at.y);
            return new Point2D(Math.round(exact.getX()), Math.round(exact.getY()));
        });
    }

    void clickAt(Vector3dc... points) {
        for (Vector3dc point : points) {
            clickOn(screen(point));
        }
    }

    /** Right-clicks a place, and chooses menu items one after another. */
    void chooseAt(Vector3dc point, String... items) {
        rightClickOn(screen(point));
        choose(items);
    }

    /** Goes level into each submenu, as a slanting path would cross other items and close it. */
    void choose(String... items) {
        for (String item : items) {
            clickOn(this.<Node>shown("#menu-" + item), Motion.HORIZONTAL_FIRST);
        }
    }

    /** Adds an object with a right click, and returns its id. */
    String addAt(Vector3dc point, String... items) {
        int before = read(() -> document.scene().size());
        chooseAt(point, "add-here");
        choose(items);
        await(() -> document.scene().size() > before);
        return selected();
    }

    void dragBetween(Vector3dc from, Vector3dc to) {
        drag(screen(from), screen(to));
    }

    void dragHandleTo(String handle, Vector3dc to) {
        drag(middleOf(handle), screen(to));
    }

    /** Drags the selection's move arrow, and checks that it has gone so far. */
    void slide(Axis axis, double metres) {
        Vector3dc start = position(selected());
        Point2D arrow = middleOf("move-" + axis.name().toLowerCase(Locale.ROOT));
        Vector3d grip = read(() -> IntStream.range(0, 1000)
                .mapToObj(i -> axis.direction().mul(i / 100.0).add(start))
                .min(Comparator.comparingDouble(point -> viewport.project(point)
                        .map(at -> arrow.distance(viewport.localToScreen(at.x, at.y)))
                        .orElse(Double.MAX_VALUE)))
                .orElseThrow());
        dragBetween(grip, axis.direction().mul(metres).add(grip));
        assertThat(position(selected()).distance(axis.direction().mul(metres).add(start)))
                .isLessThan(0.06);
    }

    /** Drags the rotate gizmo's ring anticlockwise, in a view that faces the ring. */
    void turn(int degrees) {
        Point2D hub = screen(position(selected()));
        IntFunction<Point2D> onRing = angle -> hub.add(
                RING_PIXELS * Math.cos(Math.toRadians(angle + 45)),
                -RING_PIXELS * Math.sin(Math.toRadians(angle + 45)));
        moveTo(onRing.apply(0)).press(MouseButton.PRIMARY);
        IntStream.rangeClosed(1, 2).forEach(half -> moveTo(onRing.apply(half * degrees / 2)));
        release(MouseButton.PRIMARY);
    }

    /** Turns the wheel over a place; a positive number of notches comes closer. */
    void zoom(Vector3dc point, int notches) {
        moveTo(screen(point)).scroll(Math.abs(notches), notches > 0 ? VerticalDirection.UP : VerticalDirection.DOWN);
    }

    void type(String field, String text) {
        click(field);
        push(KeyCode.SHORTCUT, KeyCode.A).write(text).push(KeyCode.ENTER);
    }

    String selected() {
        return read(() -> document.selection().primary().orElseThrow());
    }

    Vector3dc position(String id) {
        return read(() -> document.scene().worldPose(id).position());
    }

    void awaitJobs() {
        await(() -> workspace.jobs().running().isEmpty());
        settle();
    }

    Frame playedFrame() {
        return workspace.playback().frameProperty().get().orElseThrow();
    }

    void awaitPlayedSeconds(double seconds) {
        await(() -> workspace
                .playback()
                .frameProperty()
                .get()
                .filter(frame -> frame.time() >= seconds)
                .isPresent());
    }

    /** Undoes everything with the toolbar's button, down to the empty scene, and then redoes it all. */
    void assertHistoryIsWhole() {
        List<Scene> passed = new ArrayList<>();
        while (read(() -> workspace.actions().get("undo").enabled().getValue())) {
            passed.add(0, read(document::scene));
            click("#undo");
        }
        assertThat(read(() -> document.scene().size())).isZero();
        for (Scene scene : passed) {
            click("#redo");
            assertThat(read(document::scene)).isEqualTo(scene);
        }
    }

    /** Takes one of the manual's pictures anew when {@code docs/take-pictures} asks for it. */
    void picture(String name) throws IOException {
        Path file = IMAGES.resolve(name + ".png");
        if (Boolean.getBoolean("ballast.rewrite")) {
            settle();
            await(viewport::isCurrent);
            Image picture = read(() -> stage.getScene().snapshot(null));
            AtomicFile.write(file, Png.of(picture));
        }
        assertThat(file).exists();
    }

    private Point2D middleOf(String handle) {
        await(viewport::isCurrent);
        Node node = shown("#" + handle);
        Bounds box = read(() -> node.localToScreen(node.getBoundsInLocal()));
        return new Point2D(box.getCenterX(), box.getCenterY());
    }

    private void drag(Point2D from, Point2D to) {
        moveTo(from).press(MouseButton.PRIMARY).moveTo(to).release(MouseButton.PRIMARY);
        await(viewport::isCurrent);
    }
}
