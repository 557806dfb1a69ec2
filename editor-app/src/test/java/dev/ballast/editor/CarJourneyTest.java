package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Builds the tutorial's 2D car with the mouse alone, and takes its picture. */
class CarJourneyTest extends MouseFixture {
    @Test
    void aCarWithMotorisedWheelsDrivesOverDrawnGround() throws IOException {
        click("#tool-chain");
        clickAt(
                at(-4, 1, 0),
                at(-3.5, -1, 0),
                at(0.5, -1, 0),
                at(2, -0.7, 0),
                at(3.5, -1, 0),
                at(5.5, -1, 0),
                at(5.8, 1, 0),
                at(5.8, 1, 0));
        click("#tool-polygon", "#draw-dynamic");
        clickAt(
                at(-3, -0.4, 0),
                at(-0.4, -0.4, 0),
                at(-0.5, 0.2, 0),
                at(-1.3, 0.3, 0),
                at(-1.7, 0.7, 0),
                at(-2.9, 0.7, 0),
                at(-3, -0.4, 0));
        String chassis = selected();
        click("#tool-move");
        List<String> wheels = List.of(
                addAt(at(-2.5, -0.54, 0), "2d-object", "add-2d-wheel"),
                addAt(at(-0.9, -0.54, 0), "2d-object", "add-2d-wheel"));

        click("#tool-joint", "#joint-kind", "#menu-joint-kind-motor");
        for (String wheel : wheels) {
            clickAt(position(wheel), at(-1.7, 0.1, 0));
        }
        picture("tutorial-car");
        assertThat(textOf("#status-problems")).isEqualTo("No problems");

        double start = position(chassis).x();
        click("#play");
        awaitPlayedSeconds(2.5);
        assertThat(read(this::playedFrame).worldPose(chassis).position().x() - start)
                .isGreaterThan(3.5);
        click("#stop");

        assertHistoryIsWhole();
    }
}
