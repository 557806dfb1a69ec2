package dev.ballast.editor.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.SubScene;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ViewportTest extends EditorFixture {
    private static final Scene SCENE = Scene.of(
            Entity.of("crate")
                    .with(RigidBody.COMPONENT)
                    .with(Collider.COMPONENT)
                    .with(Visual.COLOR, 0xff0000),
            Entity.of("ball")
                    .with(Collider.SHAPE, ShapeKind.SPHERE)
                    .with(Visual.COLOR, 0x0000ff)
                    .with(Entity.POSITION, new Vector3d(-3, 0, 0)));

    private static final Scene FIXED_CRATE =
            SCENE.remove("ball").update("crate", crate -> crate.withoutComponent(RigidBody.COMPONENT.name()));

    private Viewport viewport;

    @BeforeEach
    void showScene() {
        viewport = shown("#viewport");
        load(SCENE);
        await(() -> !viewport.camera().equals(Camera.HOME) && !viewport.isNeedsLayout());
    }

    @Test
    void solidsAreLitWhereTheyProjectAndSurviveAChangeOfAntialiasing() {
        for (int i = 0; i < 2; i++) {
            Color crate = colorAt(0.25, 0.5, 0.1);
            Color ball = colorAt(-2.9, 0.2, 0.2);

            assertThat(crate.getRed() - crate.getBlue()).isGreaterThan(0.6);
            assertThat(ball.getBlue() - ball.getRed()).isGreaterThan(0.5);
            run("antialiasing");
        }
    }

    @Test
    void aCrowdOfFixedSolidsIsDrawnAsFewNodesAndOneOfThemCanStillBeMovedAndRemoved() {
        loadCrowd();
        assertThat(read(() -> ((SubScene) viewport.lookup("SubScene")).getRoot().lookupAll("MeshView")))
                .hasSize(2);
        assertThat(colorAt(0.25, 0.5, 0.1).getRed()).isGreaterThan(0.6);

        interact(() -> document.edit(
                "Move", old -> old.update("crate", crate -> crate.with(Entity.POSITION, new Vector3d(-3, 0, 0)))));
        await(viewport::isCurrent);
        assertThat(colorAt(0.25, 0.5, 0.1).getRed()).isLessThan(0.4);
        assertThat(colorAt(-2.75, 0.5, 0.1).getRed()).isGreaterThan(0.6);

        interact(() -> document.edit("Empty", old -> FIXED_CRATE));
        await(viewport::isCurrent);
        assertThat(read(() -> ((SubScene) viewport.lookup("SubScene")).getRoot().lookupAll("MeshView")))
                .hasSize(1);
    }

    @Test
    void clicksSelectAddAndClear() {
        clickOn(screen(0, 0, 0));
        await(() -> document.selection().equals(Selection.of("crate")));

        press(KeyCode.SHIFT).clickOn(screen(-3, 0, 0)).release(KeyCode.SHIFT);
        await(() -> document.selection().equals(Selection.of("crate", "ball")));

        clickOn(screen(-1.5, -1, 0));
        await(() -> document.selection().isEmpty());
    }

    @Test
    void draggingAnArrowMovesTheSelectionAndUndoTakesItBack() {
        dragArrowByOneMetre();
        release(MouseButton.PRIMARY);

        assertThat(read(() -> document.scene().worldPose("crate").position().distance(-1, 0, 0)))
                .isLessThan(0.03);
        run("undo");
        assertThat(read(document::scene)).isEqualTo(SCENE);
    }

    @Test
    void playOffersTheTouchToolWhichHoldsABodyUpUntilItIsLetGo() {
        run("step");
        await(() -> workspace.playback().status() == Playback.Status.PAUSED);
        click("#offer-touch");
        drag(screen(0, 0, 0)).moveTo(screen(-1, 0.5, 0));
        await(() -> workspace
                .playback()
                .frameProperty()
                .get()
                .filter(frame -> frame.step() > 60)
                .isPresent());
        release(MouseButton.PRIMARY);
        await(() -> workspace.playback().status() == Playback.Status.PAUSED);
        assertThat(read(() -> workspace
                        .playback()
                        .frameProperty()
                        .get()
                        .orElseThrow()
                        .worldPose("crate")
                        .position()
                        .distance(-1, 0.5, 0)))
                .isLessThan(1.5);
        assertThat(read(document::selection)).isEqualTo(Selection.NONE);
    }

    @Test
    void escapeCancelsADragAndKeepsTheSelection() {
        dragArrowByOneMetre();

        type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);

        assertThat(read(document::scene)).isEqualTo(SCENE);
        assertThat(read(document::selection)).isEqualTo(Selection.of("crate"));
    }

    @Test
    void fFramesTheSelectionAndTheAxisWidgetLooksDownOnIt() {
        clickOn(screen(-3, 0, 0)).type(KeyCode.F);

        await(() -> viewport.camera().pivot().distance(-3, 0, 0) < 1e-9);
        click("#look-from-y");
        await(() -> document.drop().point().distance(-3, 0.5, 0) < 0.01);
        push(KeyCode.SHIFT, KeyCode.DIGIT3);
        await(() -> document.drop().point().x() < -3.4);
    }

    @Test
    void aButtonTogglesItsLayerWithItsLegendAndIsRemembered() {
        click("#show-velocities");

        await(() -> preferences.flag("viewport.layer.velocities", false).get());
        assertThat(read(() -> lookup("#viewport-legend .label").queryAllAs(Labeled.class)))
                .extracting(Labeled::getText)
                .contains("Velocity");
    }

    @Test
    void nothingIsDrawnWhileNothingChanges() {
        long drawn = read(viewport::picturesDrawn);
        AtomicInteger pulses = new AtomicInteger();
        interact(() -> stage.getScene().addPostLayoutPulseListener(pulses::incrementAndGet));

        moveTo(screen(0, 0, 0));
        await(() -> {
            Platform.requestNextPulse();
            return pulses.get() > 10;
        });

        assertThat(read(viewport::picturesDrawn)).isEqualTo(drawn);
    }

    private void dragArrowByOneMetre() {
        interact(() -> document.select(Selection.of("crate")));
        shown("#move-x");
        double grip = read(() -> 50
                * new View(viewport.camera(), viewport.getWidth(), viewport.getHeight())
                        .metresPerPixel(new Vector3d()));
        moveTo(screen(grip, 0, 0)).press(MouseButton.PRIMARY).moveTo(screen(grip - 1, 0, 0));
        await(() -> document.scene().worldPose("crate").position().x() < -0.97);
    }

    private Point2D screen(double x, double y, double z) {
        return read(() -> viewport.project(new Vector3d(x, y, z))
                .map(at -> viewport.localToScreen(at.x, at.y))
                .orElseThrow());
    }

    @Test
    void theSectionPlaneCutsASolidThatIsInABatch() {
        loadCrowd();
        run("section");
        Slider plane = shown("#section-position");

        interact(() -> plane.setValue(-0.3));
        await(viewport::isCurrent);
        assertThat(colorAt(-0.45, 0.5, -0.45).getRed()).isLessThan(0.4);
        assertThat(colorAt(0.25, -0.4, 0.5).getRed()).isGreaterThan(0.4);

        run("section");
        await(viewport::isCurrent);
        assertThat(colorAt(-0.45, 0.5, -0.45).getRed()).isGreaterThan(0.6);
    }

    /** Shows the fixed crate, and far below it enough others to make a batch. */
    private void loadCrowd() {
        Scene crowd = FIXED_CRATE;
        for (int i = 0; i < Batches.WORTH_IT; i++) {
            crowd = crowd.add(Entity.of("far" + i)
                    .with(Collider.COMPONENT)
                    .with(Visual.COLOR, 0xff0000)
                    .with(Entity.POSITION, new Vector3d(i, -100, -100)));
        }
        for (Scene next : List.of(Scene.empty(), crowd)) {
            interact(() -> document.edit("Fill", old -> next));
            await(viewport::isCurrent);
        }
    }

    private Color colorAt(double x, double y, double z) {
        return read(() -> {
            Image picture = viewport.snapshot(null, null);
            Vector2d at = viewport.project(new Vector3d(x, y, z)).orElseThrow();
            return picture.getPixelReader().getColor((int) at.x, (int) at.y);
        });
    }
}
