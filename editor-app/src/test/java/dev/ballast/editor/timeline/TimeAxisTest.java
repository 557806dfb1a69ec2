package dev.ballast.editor.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimeAxisTest {
    @Test
    void theWholeRunIsShownOnAnAxisThatGrowsInLeaps() {
        assertThat(Stream.of(0.0, 5.0, 5.1, 70.0).map(end -> TimeAxis.whole(end).span()))
                .containsExactly(5.0, 5.0, 10.0, 80.0);
        assertThat(TimeAxis.whole(70).ticks(4).stream().map(TimeAxis::label)).containsExactly("0 s", "30 s", "1:00");
    }

    @Test
    void zoomingHoldsTheTimeUnderThePointerAndStaysWithinTheRun() {
        TimeAxis all = TimeAxis.whole(20);
        TimeAxis close = all.zoomed(4, 0.75, all);

        assertThat(close).isEqualTo(new TimeAxis(11.25, 5));
        assertThat(close.zoomed(0.01, 0.1, all)).isEqualTo(all);
        assertThat(close.showing(12)).isEqualTo(close);
        assertThat(close.showing(1)).isEqualTo(new TimeAxis(0, 5));
    }
}
