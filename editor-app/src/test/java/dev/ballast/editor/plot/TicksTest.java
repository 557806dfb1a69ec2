package dev.ballast.editor.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicksTest {
    @ParameterizedTest
    @CsvSource({
        "0, 9.3, 5, 0 2 4 6 8 10",
        "-0.12, 0.31, 5, -0.2 -0.1 0.0 0.1 0.2 0.3 0.4",
        "0, 0, 2, 0.000 0.005 0.010",
        "98.0999, 98.1001, 2, 97.5 98.0 98.5 99.0",
        "-5, -5, 2, -5.05 -5.00 -4.95",
        "1200, 48000, 3, 0 20000 40000 60000"
    })
    void aValueAxisStartsAndEndsOnRoundMarksAndShowsALevelCurveAsLevel(
            double low, double high, int most, String marks) {
        assertThat(Ticks.around(low, high, most).values())
                .extracting(BigDecimal::toPlainString)
                .containsExactly(marks.split(" "));
    }

    @Test
    void aTimeAxisKeepsItsEnds() {
        assertThat(Ticks.within(new Span(0.25, 1.3), 3).values())
                .extracting(BigDecimal::toPlainString)
                .containsExactly("0.5", "1.0");
    }

    @ParameterizedTest
    @CsvSource({
        "-0.00001, m, 0.000 m",
        "9.8149, N, 9.815 N",
        "98.149, °, 98.15°",
        "-123456.7, J, -123457 J",
        "NaN, m, –"
    })
    void aReadoutHasAboutFourDigits(double value, String unit, String text) {
        assertThat(Digits.of(value, unit)).isEqualTo(text);
    }
}
