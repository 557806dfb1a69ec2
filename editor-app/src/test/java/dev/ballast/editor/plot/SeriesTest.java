package dev.ballast.editor.plot;

import static dev.ballast.editor.plot.Runs.STEP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.recording.Act;
import dev.ballast.recording.Recorder;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeriesTest {
    private static final Scene SCENE = Scene.of(Runs.box("box", 0, 0));

    @Test
    void aSpikeOfOneStepAndAGapSurviveAtAnyWidth() {
        Series series = new Series(moment ->
                moment.step() == 777 ? 50 : moment.step() == 1501 ? -9 : moment.step() / 300 == 3 ? Double.NaN : 1);
        series.follow(Runs.record(SCENE, 1800), Integer.MAX_VALUE);

        for (int pixels : new int[] {13, 100, 700, 4000}) {
            List<Series.Point> outline = series.outline(new Span(0, 30), pixels);
            assertThat(outline).hasSizeLessThanOrEqualTo(2 * pixels + 1);
            assertThat(outline).extracting(Series.Point::value).containsOnly(1.0, 50.0, -9.0, Double.NaN);
            assertThat(outline)
                    .filteredOn(point -> point.value() == 50)
                    .singleElement()
                    .satisfies(spike -> assertThat(spike.time()).isCloseTo(777 * STEP, within(30.0 / pixels)));
        }
    }

    @Test
    void aZoomedCurveEndsAtTheEdges() {
        Series series = new Series(moment -> 2 * moment.time());
        series.follow(Runs.record(SCENE, 60), Integer.MAX_VALUE);
        List<Series.Point> outline = series.outline(new Span(0.21, 0.49), 100);

        assertThat(outline.get(0).value()).isCloseTo(0.42, within(1e-9));
        assertThat(outline.get(outline.size() - 1).value()).isCloseTo(0.98, within(1e-9));
    }

    @Test
    void itReadsOnlyWhatIsNewAndNoMoreAtOnceThanItMay() {
        List<Long> read = new ArrayList<>();
        Series series = new Series(moment -> read.add(moment.step()) ? 1 : 0);
        try (Recorder recorder = Runs.start(SCENE)) {
            assertThat(series.follow(Runs.run(recorder, 100), 60)).isFalse();
            assertThat(read).hasSize(61);
            assertThat(series.follow(recorder.recording(), 60)).isTrue();

            read.clear();
            series.follow(Runs.run(recorder, 2), 60);
            assertThat(read).containsExactly(100L, 101L, 102L);
        }
    }

    @Test
    void afterARewindItShowsTheNewRunEvenOnceThatIsLonger() {
        Series series = new Series(moment -> Quantity.SPEED.valueAt(moment, "box"));
        try (Recorder recorder = Runs.start(SCENE)) {
            series.follow(Runs.run(recorder, 30), 100);
            recorder.goBackTo(10, (done, hasShortWay) -> true);
            recorder.act(new Act.Edit(List.of(new SceneChange.Remove("box"))));
            series.follow(Runs.run(recorder, 30), 100);
        }
        List<Series.Point> outline = series.outline(new Span(0, 1), 1000);

        assertThat(outline).hasSize(41);
        assertThat(outline.get(9).value()).isCloseTo(9 * STEP * Runs.G, within(1e-4));
        assertThat(outline.subList(10, 41)).allMatch(point -> Double.isNaN(point.value()));
    }
}
