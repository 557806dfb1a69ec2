package dev.ballast.editor.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.scene.Data;
import dev.ballast.scene.Unit;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArithmeticTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.5       | 1.5
            1,5       | 1.5
            ,5        | 0.5
            −2        | -2
            1e-3      | 0.001
            2*3+1     | 7
            1+2*3     | 7
            (1+2)/4   | 0.75
            8/4/2     | 1
            5-2-1     | 2
            2 * -3    | -6
            -(1,5+1)  | -2.5
            0.1+0.2   | 0.3
            1/3*3     | 1
            1e-20*2   | 2e-20
            """)
    void readsDecimalCommasAndSums(String typed, double value) {
        assertThat(Arithmetic.evaluate(typed, Unit.NONE)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 kg      | kg
            1,5*2KG   | kg
            3°        | °
            3 deg/s   | °/s
            3 m/s^2   | m/s²
            3 kg/m3   | kg/m³
            3 1/s     | 1/s
            """)
    void acceptsItsOwnUnitAfterTheNumber(String typed, String unit) {
        assertThat(Arithmetic.evaluate(typed, Unit.of(unit))).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' '       | Type a number
            heavy     | not a number
            NaN       | not a number
            1 000     | not a number
            1,000.5   | not a number
            2+        | not a number
            (1+2      | closing bracket
            1/0       | divides by zero
            1e999     | too large
            1e999-1e999 | too large
            5 cm      | The unit here is m
            """)
    void refusesWhatItWouldHaveToGuessAt(String typed, String reason) {
        assertThatThrownBy(() -> Arithmetic.evaluate(typed, Unit.METRES))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void readsBackEveryNumberThatAFieldShows() {
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            double number = random.nextGaussian() * Math.pow(10, random.nextInt(60) - 30);
            assertThat(Arithmetic.evaluate(Data.format(number), Unit.NONE)).isEqualTo(number);
        }
    }
}
