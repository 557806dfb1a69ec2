package dev.ballast.editor.field;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NumberGridTest {
    @Test
    void resamplingKeepsTheSurface() {
        NumberGrid slope = NumberGrid.of(List.of(List.of(0.0, 2.0), List.of(4.0, 6.0)));

        assertThat(slope.resampled(3, 3))
                .isEqualTo(List.of(List.of(0.0, 1.0, 2.0), List.of(2.0, 3.0, 4.0), List.of(4.0, 5.0, 6.0)));
        assertThat(NumberGrid.of(slope.resampled(7, 4)).resampled(2, 2)).isEqualTo(slope.rows());
    }

    @Test
    void aShortRowIsFilledOutWhenItIsEdited() {
        NumberGrid ragged = NumberGrid.of(List.of(List.of(1.0, 2.0, 3.0), List.of(4.0)));

        assertThat(ragged.with(2, 1, 9.0)).isEqualTo(List.of(List.of(1.0, 2.0, 3.0), List.of(4.0, 4.0, 9.0)));
    }
}
