package dev.ballast.editor.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Backends;
import dev.ballast.backend.World;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.recording.Act;
import dev.ballast.recording.Cue;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Frame;
import java.lang.reflect.Proxy;
import java.util.function.UnaryOperator;
import javafx.util.Subscription;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PlaybackTest extends PlayFixture {
    private static final Scene DROP = Scene.of(
            Entity.of("floor").with(Collider.SIZE, new Vector3d(20, 1, 20)),
            Entity.of("crate")
                    .with(Entity.POSITION, new Vector3d(0, 10, 0))
                    .with(Collider.COMPONENT)
                    .with(RigidBody.COMPONENT));

    PlaybackTest() {
        super(DROP);
    }

    @Test
    void playRunsByItselfUntilPausedAndThenStepsOneAtATime() {
        playback.play();
        assertThat(playback.status()).isEqualTo(Playback.Status.STARTING);
        awaitFrame(frame -> frame.step() > 5);
        assertThat(playback.status()).isEqualTo(Playback.Status.RUNNING);

        playback.pause();
        long pausedAt = editAndAwait(scene -> scene.add(Entity.of("first"))).step();
        playback.step(1);

        assertThat(editAndAwait(scene -> scene.add(Entity.of("second"))).step()).isEqualTo(pausedAt + 1);
        assertThat(playback.status()).isEqualTo(Playback.Status.PAUSED);
    }

    @Test
    void anEditAndItsUndoReachAPausedWorldAndStopThrowsThemAway() {
        stepTo(1);

        Frame moved = editAndAwait(scene ->
                scene.update("crate", crate -> crate.with(Entity.POSITION, new Vector3d(4, 10, 0))));
        assertThat(moved.worldPose("crate").position().x()).isCloseTo(4, within(1e-6));
        document.undo();
        awaitFrame(frame -> Math.abs(frame.worldPose("crate").position().x()) < 1e-6);
        document.redo();
        playback.stop();

        assertThat(document.scene()).isSameAs(DROP);
        assertThat(document.isModified()).isFalse();
        assertThat(playback.frameProperty().get()).isEmpty();
    }

    @Test
    void aFallGoesOnThroughAChangeOfEngine() {
        Project before = document.project();
        stepTo(30);
        editor.workspace().changeSettings(before.settings().with(PhysicsSettings.BACKEND_3D, "bullet"), failure -> {});

        Frame frame = stepTo(60);

        assertThat(frame.backend(Dimension.THREE_D).orElseThrow().id()).isEqualTo("bullet");
        assertThat(frame.worldPose("crate").position().y()).isCloseTo(10 - 9.81 * 60 * 61 / 2 / 3600, within(0.01));
        assertThat(playback.timeline().recordingProperty().get().orElseThrow().cues())
                .extracting(Cue::step)
                .containsExactly(30L);
    }

    @Test
    void theDocumentFollowsTheTimelineAcrossAnEditAndAResumedRunRepeatsIt() {
        stepTo(10);
        Scene tuned = editAndAwait(scene -> scene.update("crate", crate -> crate.with(RigidBody.GRAVITY_SCALE, 2.0)))
                .blueprint()
                .authored();
        Frame first = stepTo(90);
        assertThat(playback.events().events()).isNotEmpty();

        playback.seek(5);
        assertThat(playback.frameProperty().get().orElseThrow().step()).isEqualTo(5);
        assertThat(document.scene()).isEqualTo(DROP);
        assertThat(playback.tuned()).isEqualTo(tuned);

        editAndAwait(scene -> scene.add(Entity.of("note")));
        assertThat(playback.events().events()).isEmpty();
        assertThat(playback.tuned()).isEqualTo(tuned.add(Entity.of("note")));
        assertThat(stepTo(90).body("crate")).isEqualTo(first.body("crate"));
        assertThat(document.scene()).isEqualTo(tuned.add(Entity.of("note")));
        assertThat(playback.timeline().ghostsProperty().get())
                .singleElement()
                .satisfies(
                        ghost -> assertThat(ghost.recording().latest().frame()).isSameAs(first));
    }

    @Test
    void stepsMoveAlongTheRecordingAndASeekBeyondItSimulates() {
        stepTo(3);
        playback.stepBack();
        playback.stepBack();
        playback.step(1);
        assertThat(playback.frameProperty().get().orElseThrow().step()).isEqualTo(2);

        playback.seek(30);
        awaitFrame(frame -> frame.step() == 30);
        assertThat(playback.timeline().forkProperty().get()).isEmpty();
    }

    @Test
    void whatWasDoneLaterCanBeLeftOut() {
        stepTo(10);
        playback.touch(new Act.Touch("Poked", "crate", Command.setLinearVelocity("crate", new Vector3d(6, 0, 0))));
        assertThat(stepTo(20).worldPose("crate").position().x()).isCloseTo(1, within(1e-3));

        playback.seek(5);
        playback.cancelEncore();
        playback.step(16);
        assertThat(awaitFrame(frame -> frame.step() == 21)
                        .worldPose("crate")
                        .position()
                        .x())
                .isZero();
    }

    @Test
    void contactsComeOnlyWhileSomeoneWatches() {
        stepTo(110);
        assertThat(playback.contactsProperty().get()).isEmpty();

        Subscription watching = playback.watchContacts();
        editor.await(() -> !playback.contactsProperty().get().isEmpty());
        assertThat(playback.contactsProperty().get().get(0).point().y()).isCloseTo(0.5, within(0.05));

        watching.unsubscribe();
        editor.await(() -> playback.contactsProperty().get().isEmpty());
    }

    @Test
    void openingAnotherSceneEndsPlay() {
        stepTo(1);

        document.load(null, document.project(), Scene.empty());

        assertThat(playback.status()).isEqualTo(Playback.Status.STOPPED);
        assertThat(document.scene().size()).isZero();
    }

    @Test
    void aBackendThatThrowsEndsPlayWithTheDocumentIntact() {
        Backend jolt = document.project().backends().find("jolt").orElseThrow();
        document.setProject(document.project().withBackends(Backends.of(failingInStep(Backend.class, jolt))));
        playback.pause();
        editAndAwait(scene -> scene.remove("floor"));

        playback.play();
        editor.await(() -> playback.status() == Playback.Status.STOPPED);

        assertThat(document.scene()).isSameAs(DROP);
        assertThat(editor.workspace().log().messages()).last().satisfies(message -> {
            assertThat(message.level()).isEqualTo(MessageLog.Level.ERROR);
            assertThat(message.text()).contains("Play has ended", "step 1", "the solver gave up");
        });
    }

    private static <T> T failingInStep(Class<T> type, T real) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    if (method.getName().equals("step")) {
                        throw new IllegalStateException("the solver gave up");
                    }
                    if (method.getName().equals("manifest")) {
                        return BackendManifest.of(
                                "org.example.failing", "Failing", "1", Dimension.THREE_D, BackendManifest.API_VERSION);
                    }
                    Object result = method.invoke(real, arguments);
                    return result instanceof World world ? failingInStep(World.class, world) : result;
                }));
    }

    private Frame stepTo(int step) {
        playback.step(step
                - playback.frameProperty().get().map(Frame::step).orElse(0L).intValue());
        return awaitFrame(frame -> frame.step() == step);
    }

    private Frame editAndAwait(UnaryOperator<Scene> edit) {
        document.edit("Edit", edit);
        return awaitFrame(frame -> frame.blueprint().authored().equals(document.editable()));
    }
}
