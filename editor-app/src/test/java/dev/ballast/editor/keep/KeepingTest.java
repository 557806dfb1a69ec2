package dev.ballast.editor.keep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.play.Playback;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Every way in which play can end, with real engines and no display. */
class KeepingTest {
    private static final Scene FALLING = Scene.of(
            Lab.body("ball"),
            Lab.body("crate").with(Entity.POSITION, new Vector3d(3, 0, 0)),
            Lab.body("lid").with(Entity.POSITION, new Vector3d(5, 0, 0)),
            Lab.hinge("pin", "crate", "lid").with(Entity.POSITION, new Vector3d(4, 0, 0)));
    private static final Scene HEAVIER = FALLING.update("ball", ball -> ball.with(RigidBody.MASS, 12.0));

    private final HeadlessEditor editor = new HeadlessEditor();
    private final Document document = editor.document();
    private final Playback playback = editor.workspace().playback();
    private final KeepQuestions asked = new KeepQuestions();
    private final Keeping keeping = Keeping.install(editor.workspace(), asked, editor.ui());

    @BeforeEach
    void playHalfASecond() {
        keeping.declareActions();
        document.load(null, document.project(), FALLING);
        stepTo(30);
    }

    @AfterEach
    void stop() {
        playback.stop();
    }

    @Test
    void nothingIsAskedOnceTheEditsAreUndone() {
        raiseTheMass();
        document.undo();

        keeping.stop();

        assertThat(asked.isEmpty()).isTrue();
        assertThat(playback.status()).isEqualTo(Playback.Status.STOPPED);
    }

    @Test
    void whatIsKeptIsOneUndoStep() {
        raiseTheMass();
        document.edit("Delete", scene -> scene.remove("pin"));

        keeping.stop();
        asked.next().keep().run();

        assertThat(playback.status()).isEqualTo(Playback.Status.STOPPED);
        assertThat(document.authored()).isEqualTo(HEAVIER.remove("pin"));
        document.undo();
        assertThat(document.authored()).isEqualTo(FALLING);
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @Test
    void playIsHeldWhileThePageIsUpAndGoesOnAfterIt() {
        raiseTheMass();
        playback.play();

        keeping.stop();
        assertThat(playback.status()).isEqualTo(Playback.Status.PAUSED);
        asked.next().leave().run();

        assertThat(playback.status()).isEqualTo(Playback.Status.RUNNING);
        assertThat(playback.tuned()).isEqualTo(HEAVIER);
    }

    @Test
    void anEditAfterTheShownMomentIsStillOffered() {
        raiseTheMass();
        stepTo(40);
        playback.seek(5);
        editor.await(() -> document.editable().equals(FALLING));

        keeping.stop();
        asked.next().keep().run();

        assertThat(document.authored()).isEqualTo(HEAVIER);
    }

    @Test
    void whatWasDiscardedCanBeReviewedUntilTheNextPlay() {
        Action review = editor.workspace().actions().get("review-play-changes");
        raiseTheMass();
        keeping.stop();
        asked.next().discard().run();
        assertThat(document.authored()).isSameAs(FALLING);

        review.run();
        asked.next().keep().run();
        assertThat(document.authored()).isEqualTo(HEAVIER);

        playback.play();
        assertThat(review.enabled().getValue()).isFalse();
    }

    @Test
    void theSelectionsPosesAreKeptWithThoseJointedToThem() {
        Frame frame = playback.frameProperty().get().orElseThrow();
        document.select(Selection.of("crate"));

        editor.workspace().actions().get("stop-and-keep-poses").run();
        asked.next().keep().run();

        Scene kept = document.authored();
        assertThat(kept.entity("ball")).isEqualTo(FALLING.entity("ball"));
        for (String id : List.of("crate", "lid", "pin")) {
            assertThat(kept.worldPose(id).position().y())
                    .isCloseTo(frame.worldPose("crate").position().y(), within(1e-4))
                    .isCloseTo(-9.81 / 8, within(0.1));
        }
        editor.workspace().actions().get("review-play-changes").run();
        assertThat(asked.next().choice().poses()).extracting(Row::id).containsExactly("ball-pose");
    }

    @Test
    void thePageIsOfferedAfterPlayHasFailed() {
        document.setProject(document.project().withAssets(Assets.from(path -> {
            RuntimeException fault = new IllegalStateException("A reader that breaks, for a test.");
            fault.setStackTrace(new StackTraceElement[0]);
            throw fault;
        })));
        playback.stop();
        document.edit(
                "Add",
                scene -> scene.add(
                        Entity.of("level").with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, "level.obj")));
        playback.play();
        raiseTheMass();

        editor.await(() -> !asked.isEmpty());
        assertThat(playback.status()).isEqualTo(Playback.Status.STOPPED);
        asked.next().keep().run();

        assertThat(document.authored().entity("ball")).isEqualTo(HEAVIER.entity("ball"));
    }

    private void raiseTheMass() {
        document.edit("Mass", scene -> scene.replace(HEAVIER.entity("ball")));
    }

    private void stepTo(long step) {
        playback.seek(step);
        editor.await(() -> playback.frameProperty()
                .get()
                .filter(frame -> frame.step() == step)
                .isPresent());
    }
}
