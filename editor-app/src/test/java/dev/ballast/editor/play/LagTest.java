package dev.ballast.editor.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LagTest {
    @ParameterizedTest
    @CsvSource({"16.7, 1, 100", "18, 1, 100", "50, 1, 35", "50, 0.25, 100", "16.7, 4, 25", "900, 1, 1"})
    void itTellsWhatShareOfTheWantedSpeedIsReached(double millisAStep, double rate, int percent) {
        Lag lag = new Lag();
        int last = 0;
        for (int step = 0; step < 200; step++) {
            last = lag.take(
                    step / 60.0, 1 / 60.0, rate, Math.round(step * Math.max(millisAStep, 1000 / 60.0 / rate) * 1e6));
        }

        assertThat(last).isEqualTo(percent);
    }
}
