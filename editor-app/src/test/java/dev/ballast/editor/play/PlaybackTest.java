package dev.ballast.editor.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Backends;
import dev.ballast.backend.World;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.InputLog;
import dev.ballast.simulation.Simulation;
import java.lang.reflect.Proxy;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.util.Subscription;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlaybackTest {
    private static final Scene DROP = Scene.of(
            Entity.of("floor").with(Collider.SIZE, new Vector3d(20, 1, 20)),
            Entity.of("crate")
                    .with(Entity.POSITION, new Vector3d(0, 10, 0))
                    .with(Collider.COMPONENT)
                    .with(RigidBody.COMPONENT));

    private final HeadlessEditor editor = new HeadlessEditor();
    private final Document document = editor.document();
    private final Playback playback = editor.workspace().playback();

    @BeforeEach
    void loadScene() {
        document.load(null, document.project(), DROP);
    }

    @AfterEach
    void stop() {
        playback.stop();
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
    void aFallGoesOnThroughAChangeOfEngineAndTheLoggedInputsRepeatIt() {
        Project before = document.project();
        stepTo(30);
        editor.workspace().changeSettings(before.settings().with(PhysicsSettings.BACKEND_3D, "bullet"), failure -> {});

        Frame frame = stepTo(60);

        assertThat(frame.backend(Dimension.THREE_D).orElseThrow().id()).isEqualTo("bullet");
        assertThat(frame.worldPose("crate").position().y()).isCloseTo(10 - 9.81 * 60 * 61 / 2 / 3600, within(0.01));
        assertThat(playback.inputs().entries()).extracting(InputLog.Entry::step).containsExactly(30L);
        try (Simulation replay = Simulation.start(DROP, before)) {
            replay.replay(playback.inputs());
            IntStream.range(0, 60).forEach(step -> replay.step());
            assertThat(replay.frame().worldPose("crate")).isEqualTo(frame.worldPose("crate"));
        }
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

    private Frame awaitFrame(Predicate<Frame> condition) {
        editor.await(() -> playback.frameProperty().get().filter(condition).isPresent());
        return playback.frameProperty().get().orElseThrow();
    }
}
