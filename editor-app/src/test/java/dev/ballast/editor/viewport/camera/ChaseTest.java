package dev.ballast.editor.viewport.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ChaseTest {
    private Camera camera = Camera.HOME;
    private final Chase chase = new Chase(new Vector3d());

    @Test
    void aStepIsEasedAtAnyFrameRateAndMadeUpInFull() {
        Chase slow = new Chase(new Vector3d());
        assertThat(chase.aimAt(new Vector3d(1, 0, 0), camera).length()).isZero();
        slow.aimAt(new Vector3d(1, 0, 0), camera);

        double moved = IntStream.range(0, 10)
                .mapToDouble(frame -> chase.advance(0.015).x)
                .sum();
        assertThat(moved).isCloseTo(1 - Math.exp(-1), within(1e-9)).isCloseTo(slow.advance(0.15).x, within(1e-9));
        assertThat(chase.hasCaughtUp(camera)).isFalse();
        assertThat(moved + chase.advance(3).x).isCloseTo(1, within(1e-6));
        assertThat(chase.hasCaughtUp(camera)).isTrue();
    }

    @Test
    void aFastPointStaysInViewWhileTheUserOrbits() {
        for (int frame = 1; frame <= 120; frame++) {
            Vector3d point = new Vector3d(0, -3.0 * frame, 0);
            camera = camera.shifted(chase.advance(1 / 60.0)).orbit(0.01, 0);
            camera = camera.shifted(chase.aimAt(point, camera));

            assertThat(new View(camera, 800, 600).project(point).orElseThrow().distance(400, 300))
                    .isLessThan(130);
        }
        assertThat(camera.yaw()).isCloseTo(Camera.HOME.yaw() + 1.2, within(1e-9));
        assertThat(camera.distance()).isEqualTo(Camera.HOME.distance());
    }
}
