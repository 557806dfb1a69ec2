package dev.ballast.editor.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.scene.Data;
import dev.ballast.scene.Unit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberTextTest {
    @ParameterizedTest
    @CsvSource({
        "0, 5, 0",
        "1.23456789, 20, 1.23457",
        "-12.3456, 5, -12.3",
        "0.05, 4, 0.05",
        "1234567, 9, 1234567",
        "1234567, 5, 1.2e6",
        "12345, 4, 1e4",
        "0.000001, 5, 1e-6",
        "9.9999999, 5, 10"
    })
    void showsAsManyDigitsAsFit(double number, int room, String text) {
        assertThat(NumberText.fitting(number, candidate -> candidate.length() <= room))
                .isEqualTo(text);
    }

    @Test
    void theNoiseInAnAngleIsNotShownButAnyOtherSmallNumberIs() {
        assertThat(NumberField.NOTATION.brief(-8.3e-7, Unit.DEGREES, text -> true))
                .isEqualTo("0");
        assertThat(NumberField.NOTATION.brief(0.001, Unit.DEGREES, text -> true))
                .isEqualTo("0.001");
        assertThat(NumberField.NOTATION.brief(8.3e-7, Unit.of("m/N"), text -> true))
                .isEqualTo(Data.format(8.3e-7));
    }
}
