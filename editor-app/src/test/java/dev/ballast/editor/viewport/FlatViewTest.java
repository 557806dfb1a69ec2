package dev.ballast.editor.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.component.Visual;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FlatViewTest extends EditorFixture {
    private static final Scene SCENE = Scene.of(Entity.of("space").with(Space2d.COMPONENT))
            .add(
                    Entity.of("box")
                            .with(RigidBody.COMPONENT)
                            .with(Collider.COMPONENT)
                            .with(Visual.COLOR, 0xff0000),
                    "space")
            .add(Entity.of("zone").with(Collider.SIZE, new Vector3d(6, 3, 1)).with(Collider.SENSOR, true), "space");

    private Viewport viewport;

    @BeforeEach
    void findViewport() {
        viewport = shown("#viewport");
    }

    @Test
    void aSceneThatIsAll2dOpensInItAndEachViewIsFoundAsItWasLeft() {
        showScene();
        moveTo(screen(2, 1)).press(MouseButton.MIDDLE).moveTo(screen(1, 1)).release(MouseButton.MIDDLE);
        Camera panned = read(viewport::camera);
        assertThat(panned.pivot().x()).isCloseTo(1, within(0.05));

        type(KeyCode.DIGIT2);
        await(() -> !viewport.camera().flat());
        click("#view-2d");

        await(() -> viewport.camera().equals(panned));
    }

    @Test
    void aSensorNeitherHidesNorShieldsWhatIsInsideIt() {
        showScene();

        assertThat(colorAt(0.2, 0.2).getRed()).isGreaterThan(0.7);
        assertThat(colorAt(2.23, 1.23).getBlue())
                .as("the dark backdrop shows through")
                .isBetween(0.2, 0.55);
        clickOn(screen(0.2, 0.2));
        await(() -> document.selection().equals(Selection.of("box")));
        clickOn(screen(-2, -1));
        await(() -> document.selection().equals(Selection.of("zone")));
    }

    @Test
    void theFirst2dObjectOfAnEmptySceneBringsUpThe2dView() {
        load(Scene.empty());
        await(() -> !viewport.isNeedsLayout());

        run("add-2d-box");

        await(() -> viewport.camera().flat());
    }

    private void showScene() {
        load(SCENE);
        await(() -> viewport.camera().flat() && !viewport.isNeedsLayout());
    }

    private Vector2d local(double x, double y) {
        return viewport.project(new Vector3d(x, y, 0)).orElseThrow();
    }

    private Point2D screen(double x, double y) {
        return read(() -> viewport.localToScreen(local(x, y).x, local(x, y).y));
    }

    private Color colorAt(double x, double y) {
        return read(() ->
                viewport.snapshot(null, null).getPixelReader().getColor((int) local(x, y).x, (int) local(x, y).y));
    }
}
