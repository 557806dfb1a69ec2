package dev.ballast.editor.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.component.RigidBody;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.play.Playback;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlotModelTest {
    private final HeadlessEditor editor = new HeadlessEditor();
    private final Playback playback = editor.workspace().playback();
    private final PlotModel model = new PlotModel(editor.workspace());

    @BeforeEach
    void playTwoSeconds() {
        editor.document().load(null, Project.defaults(), Scene.of(Runs.floor(), Runs.box("box", 0, 100)));
        editor.document().select(Selection.of("box"));
        playback.seek(120);
        awaitTime(2);
    }

    @AfterEach
    void stop() {
        playback.stop();
    }

    @Test
    void theEarlierRunIsPlottedBesideAResumedOneAndOutlastsStopButNotTheScene() {
        model.scrubTo(1);
        editor.document().edit("Float", scene -> scene.update("box", box -> box.with(RigidBody.GRAVITY_SCALE, 0.0)));
        editor.await(() -> model.update().lines().size() == 2);
        model.scrubTo(1.5);
        awaitTime(1.5);
        playback.stop();

        List<Line> lines = model.update().lines();
        assertThat(lines.get(0).valueAt(Quantity.SPEED, 1.5)).isCloseTo(Runs.G, within(1e-3));
        assertThat(lines.get(1).valueAt(Quantity.SPEED, 1.5)).isCloseTo(1.5 * Runs.G, within(1e-3));
        assertThat(lines.get(0).valueAt(Quantity.SPEED, 2)).isNaN();

        editor.document().load(null, Project.defaults(), Scene.of(Runs.box("box", 0, 1)));
        assertThat(model.update().lines()).isEmpty();
    }

    @Test
    void zoomingKeepsTheCursorInSightAndEndsAtTheWholeRun() {
        model.scrubTo(1);
        model.zoom(0.25);
        assertThat(model.span().from()).isCloseTo(0.75, within(1e-9));

        model.scrubTo(0.2);
        model.update();
        assertThat(model.span().from()).isCloseTo(0.2, within(1e-9));
        assertThat(model.span().length()).isCloseTo(0.5, within(1e-9));

        model.zoom(5);
        assertThat(model.isZoomed()).isFalse();
    }

    @Test
    void aSelectionThatHasNoneOfTheChosenQuantitiesShowsOneOfItsOwn() {
        editor.document().select(Selection.of("floor"));

        assertThat(model.update().shown()).containsExactly(Quantity.IMPULSE);
    }

    private void awaitTime(double time) {
        editor.await(() -> Math.abs(model.cursorTime() - time) < 1e-9);
        model.update();
    }
}
