package dev.ballast.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ControlsTest {
    private final Simulation simulation = Simulation.start(Scene.empty(), Project.defaults());

    @AfterEach
    void close() {
        simulation.close();
    }

    private void give(Controls controls) {
        simulation.submit(Input.controls(Controls.LOCAL, controls));
    }

    private Controls inNextStep() {
        simulation.step();
        return simulation.controls(Controls.LOCAL);
    }

    @Test
    void aTapBetweenTwoStepsIsSeenOnce() {
        give(Controls.NONE.holding(Controls.JUMP));
        give(Controls.NONE);
        assertThat(inNextStep()).matches(seen -> seen.wasPressed(Controls.JUMP) && !seen.isHeld(Controls.JUMP));
        assertThat(inNextStep()).isEqualTo(Controls.NONE);
    }

    @Test
    void aHeldButtonIsPressedOnlyAtFirstAndOnlyForItsPlayer() {
        give(Controls.NONE.holding(Controls.JUMP));
        assertThat(inNextStep().wasPressed(Controls.JUMP)).isTrue();
        assertThat(simulation.controls("other")).isEqualTo(Controls.NONE);
        give(Controls.NONE.withMove(1, 0).holding(Controls.JUMP));
        assertThat(inNextStep()).matches(seen -> !seen.wasPressed(Controls.JUMP) && seen.isHeld(Controls.JUMP));
    }

    @Test
    void aSnapshotHoldsAPressThatNoStepHasSeen() {
        give(Controls.NONE.holding(Controls.USE));
        Snapshot before = simulation.save();
        Controls first = inNextStep();
        inNextStep();
        simulation.restore(before);
        assertThat(inNextStep()).isEqualTo(first);
    }

    @Test
    void theHeadingTurnsTheMoveAndADiagonalIsNoFaster() {
        assertThat(Controls.NONE
                        .withMove(0, 1)
                        .withHeading(Math.PI / 2)
                        .direction()
                        .distance(-1, 0, 0))
                .isLessThan(1e-12);
        assertThat(Controls.NONE.withMove(1, 1).direction().length()).isCloseTo(1, within(1e-12));
        assertThatIllegalArgumentException().isThrownBy(() -> Controls.NONE.withMove(Double.NaN, 0));
    }
}
