package dev.ballast.editor.viewport.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Shots;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.touch.Aim;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TouchToolTest extends Desk {
    private static final Entity FLOATING = CRATE.with(RigidBody.GRAVITY_SCALE, 0.0);

    private final Playback playback = editor.workspace().playback();

    @AfterEach
    void stop() {
        playback.stop();
    }

    @Test
    void aDragStartsPlayAndTheWheelPushesTheBodyAway() {
        open(Scene.of(FLOATING));
        camera = new Camera(new Vector3d(), 0, 0, 10);
        run("tool-touch");
        Stroke stroke = press(at(0, 0, 0.5));
        stroke.drag(at(2, 1, 0.5));
        editor.await(() -> crate().filter(
                        state -> state.pose().transform(new Vector3d(0, 0, 0.5)).distance(2, 1, 0.5) < 0.01)
                .isPresent());
        stroke.scroll(at(2, 1, 0.5), 200);
        editor.await(() -> crate().orElseThrow().position().z() < -1.5);
        stroke.release(at(2, 1, 0.5));
        assertThat(playback.status()).isEqualTo(Playback.Status.RUNNING);
        assertThat(document.hasPlayEdits()).isFalse();
    }

    @Test
    void aPausedSceneRunsOnlyWhileABodyIsHeldAndAPokeWaitsForTheNextStep() {
        open(Scene.of(FLOATING));
        run("tool-touch");
        pause();
        Pointing middle = at(0, 0, 0);
        press(middle).release(middle);
        assertThat(captions(middle)).containsExactly("Paused: play or step to see it.");
        playback.step(1);
        editor.await(() -> playback.frameProperty().get().orElseThrow().step() == 1);
        assertThat(crate().orElseThrow()
                        .linearVelocity()
                        .distance(middle.ray().direction().mul(Aim.POKE_SPEED, new Vector3d())))
                .isLessThan(1e-3);

        Stroke stroke = press(middle);
        stroke.drag(at(1, 0, 0));
        assertThat(playback.status()).isEqualTo(Playback.Status.RUNNING);
        stroke.release(at(1, 0, 0));
        assertThat(playback.status()).isEqualTo(Playback.Status.PAUSED);
    }

    @Test
    void fixedBodiesSayWhyTheyStay() {
        open(Scene.of(box("wall", 1, 1, 1), placed(CRATE.with(RigidBody.TYPE, BodyType.KINEMATIC), 3, 0, 0)));
        run("tool-touch");
        assertThat(toolbox.tool().press(at(0, 0, 0))).isEmpty();
        assertThat(captions(at(0, 0, 0))).singleElement().asString().startsWith("wall is static");
        assertThat(toolbox.tool().press(at(3, 0, 0))).isEmpty();
        assertThat(captions(at(3, 0, 0))).singleElement().asString().startsWith("crate is kinematic");
        assertThat(playback.status()).isEqualTo(Playback.Status.STOPPED);
    }

    @Test
    void shotsAreGroupedLimitedUndoneAndLeaveTheSelectionAndTheAuthoredScene() {
        open(Scene.of(FLOATING), "crate");
        run("tool-touch");
        choose("shot-mass-1-kg");
        Pointing middle = at(0, 0, 0);
        IntStream.range(0, 22).forEach(shot -> toolbox.tool().press(middle));
        List<String> shots =
                document.scene().children(document.scene().children(null).get(1));
        assertThat(shots).hasSize(20).startsWith("shot-3").endsWith("shot-22");
        assertThat(document.scene().entities())
                .filteredOn(entity -> !Shots.isShot(entity.id()))
                .containsExactly(FLOATING);
        assertThat(entity("shot-22").get(RigidBody.MASS)).isEqualTo(1);
        assertThat(document.selection()).isEqualTo(Selection.of("crate"));
        document.undo();
        assertThat(document.scene().contains("shot-22")).isFalse();
        playback.stop();
        assertThat(document.scene()).isEqualTo(Scene.of(FLOATING));
    }

    @Test
    void in2dABallFliesAgainstTheWayItWasDrawnBack() {
        open(Scene.of(placed(SPACE, 0, 0, -2)).add(FLOATING, "space"));
        camera = FLAT;
        run("tool-touch");
        shift = true;
        Pointing from = at(-2, 1, -2);
        Pointing back = onScreen(new Vector2d(from.x() - 60, from.y() + 45));
        Stroke stroke = press(from);
        stroke.drag(back);
        stroke.release(back);
        assertAt(position("shot-1"), -2, 1, -2);
        assertAt(entity("shot-1").get(RigidBody.LINEAR_VELOCITY), 8, 6, 0);
        assertThat(picture().solids().shown().blueprint().dimensionOf("shot-1")).isEqualTo(Dimension.TWO_D);
    }

    @Test
    void playKeepsTheToolAndStopGivesBackTheOneThatTouchTookOverFrom() {
        open(Scene.of(FLOATING));
        run("tool-rotate");
        pause();
        assertThat(toolbox.kindProperty().getValue()).isEqualTo(ToolKind.ROTATE);
        run("tool-touch");
        playback.stop();
        assertThat(toolbox.kindProperty().getValue()).isEqualTo(ToolKind.ROTATE);
    }

    private void pause() {
        playback.pause();
        editor.await(() -> playback.status() == Playback.Status.PAUSED);
    }

    private Stroke press(Pointing pointer) {
        return toolbox.tool().press(pointer).orElseThrow();
    }

    private Optional<BodyState> crate() {
        return playback.frameProperty().get().flatMap(frame -> frame.body("crate"));
    }
}
