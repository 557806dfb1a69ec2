package dev.ballast.contract.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyState;
import dev.ballast.geometry.Pose;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JoltSnapshotTest {
    private static Rig rig(int... cubes) {
        Rig rig = new Rig(Backends.installed().find("jolt").orElseThrow(), 1024, Map.of());
        rig.addFloor();
        for (int id : cubes) {
            rig.addCube(id, BodyState.at(Pose.at(0.3 * id, 1.2 * id, 0.1 * id)));
        }
        return rig;
    }

    @Test
    void aStateFitsAWorldWhoseBodiesCameInAnotherOrder() {
        try (Rig original = rig(1, 2, 3, 4);
                Rig copy = rig(4, 2, 1, 3)) {
            original.step(50);
            assertThat(copy.world().restoreState(original.world().saveState())).isTrue();
            original.step(60);
            copy.step(60);
            for (int id = 1; id <= 4; id++) {
                assertThat(copy.state(id)).isEqualTo(original.state(id));
            }
        }
    }

    @Test
    void aStateThatIsDamagedOrOfAnotherWorldChangesNothing() {
        try (Rig other = rig(1, 3);
                Rig rig = rig(1, 2)) {
            byte[] before = rig.world().saveState();
            byte[] damaged = before.clone();
            damaged[damaged.length / 2] ^= 1;
            for (byte[] state : List.of(other.world().saveState(), damaged, Arrays.copyOf(before, 40), new byte[0])) {
                assertThat(rig.world().restoreState(state)).isFalse();
            }
            assertThat(rig.world().saveState()).isEqualTo(before);
        }
    }
}
