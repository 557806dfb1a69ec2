package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.component.RigidBody;
import dev.ballast.editor.play.Ghost;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.play.Timeline;
import dev.ballast.recording.Recording;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.io.IOException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** Play mode as a lab: rewind, tune, compare with the ghost, and keep one change. */
class LabJourneyTest extends MouseFixture {
    @Test
    void aHeavierBallIsTriedAgainstTheGhostAndOnlyItsMassIsKept() throws IOException {
        open(SAMPLES.resolve("knock-down.scene.json"));
        Scene authored = read(document::scene);
        Timeline timeline = workspace.playback().timeline();

        click("#row-ball", "#play");
        awaitPlayedSeconds(3.5);
        click("#pause");
        Recording first = read(() -> timeline.recordingProperty().get().orElseThrow());
        assertThat(first.latest().frame().worldPose("block-10").position().y()).isLessThan(1.5);

        click("#go-to-start", "#next-mark", "#next-mark");
        assertThat(textOf("#timeline-remark")).startsWith("Ball hit Block");
        long hit = read(this::playedFrame).step();
        scrubTo(1);
        assertThat(read(this::playedFrame).step()).isLessThan(hit);
        assertThat(read(this::playedFrame).worldPose("block-10").position().y()).isCloseTo(2.1, within(0.05));

        type("#field-rigidBody-mass", "60");
        type("#field-rigidBody-angularDamping", "0.06");
        click("#play");
        awaitPlayedSeconds(3.5);
        click("#pause", "#field-rigidBody-mass");
        scrubTo(3);
        long scrubbed = read(this::playedFrame).step();
        push(KeyCode.COMMA);
        await(() -> playedFrame().step() == scrubbed - 1);
        Frame second = read(this::playedFrame);
        Ghost ghost = read(() -> timeline.ghostsAt(second.step()).get(0));
        assertThat(second.worldPose("ball").position().x())
                .isGreaterThan(ghost.recording()
                                .at(second.step())
                                .frame()
                                .worldPose("ball")
                                .position()
                                .x()
                        + 0.5);
        assertThat(textOf("#statistic-awake")).endsWith("awake");
        click("#tab-plots");
        picture("timeline");

        click("#stop", "#keep-none", "#keep-ball-rigidBody-mass");
        picture("keep-changes");
        click("#dialog-yes");
        await(() -> workspace.playback().status() == Playback.Status.STOPPED);
        assertThat(read(document::scene)).isEqualTo(authored.update("ball", ball -> ball.with(RigidBody.MASS, 60.0)));

        click("#undo");
        assertThat(read(document::scene)).isEqualTo(authored);
        assertThat(read(document::isModified)).isFalse();
    }

    /** Drags along the track's ruler to a time. Its scale depends on how long the scene ran, so two points are tried first. */
    private void scrubTo(double seconds) {
        Node track = shown("#timeline-track");
        Point2D start = read(() -> track.localToScreen(40, 5));
        moveTo(start).press(MouseButton.PRIMARY);
        double early = read(this::playedFrame).time();
        moveTo(start.add(100, 0));
        await(() -> playedFrame().time() > early);
        double late = read(this::playedFrame).time();
        moveTo(start.add(100 * (seconds - early) / (late - early), 0)).release(MouseButton.PRIMARY);
        await(() -> Math.abs(playedFrame().time() - seconds) < 0.2);
    }
}
