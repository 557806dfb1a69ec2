package dev.ballast.editor.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.scene.Interval;
import dev.ballast.scene.Unit;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScrubTest {
    private static final Interval ANY = new Interval(-1e7, 1e7);

    private static double dragged(double start, Unit unit, Interval range, double pixels, double pace) {
        Scrub scrub = new Scrub(new Interval(start, start), unit, range, false);
        scrub.move(pixels, pace);
        return scrub.applyTo(start);
    }

    @Test
    void modifiersMakeItFineOrCoarse() {
        assertThat(dragged(2, Unit.METRES, ANY, 30, 1)).isEqualTo(2.3);
        assertThat(dragged(2, Unit.METRES, ANY, 30, Scrub.FINE)).isEqualTo(2.03);
        assertThat(dragged(2, Unit.METRES, ANY, 30, Scrub.COARSE)).isEqualTo(5);
    }

    @Test
    void aLargeAmountMovesFasterButAFarPlaceDoesNot() {
        assertThat(dragged(1000, Unit.KILOGRAMS, new Interval(0, 1e9), 10, 1)).isEqualTo(1100);
        assertThat(dragged(1000, Unit.METRES, ANY, 10, 1)).isEqualTo(1000.1);
    }

    @Test
    void turnsBackAtOnceFromTheEndOfTheRange() {
        Scrub scrub = new Scrub(new Interval(0.5, 0.5), Unit.NONE, new Interval(0, 1), false);
        scrub.move(5000, 1);
        assertThat(scrub.applyTo(0.5)).isEqualTo(1);
        scrub.move(-20, 1);
        assertThat(scrub.applyTo(0.5)).isEqualTo(0.9);
    }

    @Test
    void aWholeNumberStaysWhole() {
        Scrub scrub = new Scrub(new Interval(1, 1), Unit.NONE, new Interval(1, 64), true);
        scrub.move(27, 1);
        assertThat(scrub.applyTo(1)).isEqualTo(4);
    }

    @Test
    void mixedNumbersMoveTogetherEvenWhenOneIsAtTheEndOfTheRange() {
        Scrub scrub = new Scrub(new Interval(0, 0.8), Unit.NONE, new Interval(0, 1), false);

        scrub.move(-20, 1);

        assertThat(List.of(scrub.applyTo(0), scrub.applyTo(0.8))).containsExactly(0.0, 0.7);
    }
}
