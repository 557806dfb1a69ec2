package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.play.Playback;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.LiveValues;
import java.io.IOException;
import java.util.function.UnaryOperator;
import javafx.util.Subscription;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScriptsInPlayTest extends FilesFixture {
    private final Playback playback = editor.workspace().playback();
    private Subscription watching = Subscription.EMPTY;

    private void script(String members) throws IOException {
        write(
                "game/scripts/Counter.java",
                "import dev.ballast.script.*; public class Counter extends Script {\n@Declared(live = true) int count; "
                        + members + "}");
    }

    @BeforeEach
    void openATrustedProject() throws IOException {
        newProject("game");
        editor.workspace().plugins().trust().answerForThisRun(folder.resolve("game"), true);
        document.edit(
                "Add",
                scene -> scene.add(Entity.of("a")
                        .with(RigidBody.COMPONENT)
                        .with(Collider.COMPONENT)
                        .with(Component.named("script:Counter"))));
    }

    @AfterEach
    void stop() {
        watching.unsubscribe();
        playback.stop();
    }

    private String countAfter(int steps) {
        long goal = playback.frameProperty().get().map(Frame::step).orElse(0L) + steps;
        playback.step(steps);
        return countAt(goal);
    }

    private String countAt(long step) {
        editor.await(() -> playback.frameProperty()
                .get()
                .filter(frame -> frame.step() == step)
                .isPresent());
        Frame frame = playback.frameProperty().get().orElseThrow();
        return ((LiveValues) frame.stateOf(
                                "a",
                                frame.blueprint()
                                        .project()
                                        .components()
                                        .find("script:Counter")
                                        .orElseThrow())
                        .orElseThrow())
                .liveValues()
                .get("Count");
    }

    private void resumeFrom(long step) {
        playback.seek(step);
        countAt(step);
        playback.control(Controls.NONE);
    }

    @Test
    void playCompilesItAndAChangeReloadsItForAllThatComesAfterEvenAfterARewind() throws IOException {
        script("protected void onPhysicsUpdate(double s) { count += 1; }");
        assertThat(countAfter(10)).isEqualTo("10");
        watching = new ScriptWatch(editor.workspace(), () -> {}).start();
        editor.await(() -> console().contains("reloaded"));

        script("protected void onPhysicsUpdate(double s) { count += ; }");
        editor.await(() -> editor.workspace().problems().getValue().stream()
                .anyMatch(problem -> problem.message().startsWith("scripts/Counter.java, line 2")));
        assertThat(countAfter(10)).as("the code that ran goes on").isEqualTo("20");

        script("protected void onPhysicsUpdate(double s) { count += 100; }");
        editor.await(() -> editor.workspace().problems().getValue().isEmpty());
        assertThat(countAfter(2)).isEqualTo("220");
        resumeFrom(5);
        assertThat(countAfter(20)).isEqualTo("2005");
    }

    @Test
    void whatAScriptEditsIsNeitherOfferedAtStopNorBackedUp() throws IOException {
        script("protected void onPhysicsUpdate(double s) { if (++count == 8) remove(\"coin\"); }");
        document.edit("Add", scene -> scene.add(Entity.of("coin").with(Collider.SENSOR, true)));
        UnaryOperator<Scene> early = scene -> scene.update("coin", coin -> coin.with(Entity.NAME, "Gold"));
        UnaryOperator<Scene> late = scene -> scene.update("a", body -> body.with(Collider.FRICTION, 0.1));
        Scene wanted = late.apply(early.apply(document.authored()));

        countAfter(5);
        document.edit("Early", early);
        countAfter(10);
        editor.await(() -> !document.editable().contains("coin"));
        document.edit("Late", late);

        assertThat(playback.tuned()).as("before the run has heard of the edit").isEqualTo(wanted);
        countAfter(5);
        assertThat(playback.tuned()).isEqualTo(wanted);
        assertThat(files.backup().orElseThrow().played()).contains(wanted);
        playback.seek(12);
        countAt(12);
        assertThat(playback.tuned()).as("with the late edit ahead").isEqualTo(wanted);
    }

    @Test
    void stateThatIsNotDeclaredComesBackByAReplayFromTheStart() throws IOException {
        script("int hidden; protected void onPhysicsUpdate(double s) { count = ++hidden; }");
        countAfter(400);
        resumeFrom(390);

        assertThat(countAfter(1)).isEqualTo("391");
    }

    @Test
    void oneThatNeverReturnsDoesNotKeepTheUserFromSavingOrStopping() throws IOException {
        script(
                "protected void onStart() { System.setProperty(\"stuck\", \"yes\"); new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); }");
        watching = new ScriptWatch(editor.workspace(), () -> {}).start();
        playback.play();
        editor.await(() -> System.clearProperty("stuck") != null);
        save();
        playback.stop();

        assertThat(document.file().orElseThrow()).content().contains("script:Counter");
        assertThat(playback.status()).isEqualTo(Playback.Status.STOPPED);
    }
}
