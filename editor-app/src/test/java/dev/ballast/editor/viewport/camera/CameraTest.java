package dev.ballast.editor.viewport.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.geometry.Bounds;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CameraTest {
    private static final Camera OBLIQUE = new Camera(new Vector3d(1, 2, 3), 0.7, 0.4, 10);

    @Test
    void aPointShowsWhereSimilarTrianglesPutIt() {
        View view = new View(new Camera(new Vector3d(), 0, 0, 10), 800, 600);
        double halfHeight = 10 * Math.tan(Camera.HOME.fieldOfView() / 2);

        assertThat(view.project(new Vector3d(halfHeight, halfHeight, 0))
                        .orElseThrow()
                        .distance(700, 0))
                .isLessThan(1e-9);
        assertThat(view.project(new Vector3d(0, 0, 11))).isEmpty();
    }

    @Test
    void aRayPassesThroughWhatShowsAtItsPixel() {
        View view = view(OBLIQUE);

        assertThat(view.project(view.ray(123, 456).at(7)).orElseThrow().distance(123, 456))
                .isLessThan(1e-9);
    }

    @Test
    void orbitingKeepsThePivotAndStopsAtThePole() {
        Vector3dc eye = OBLIQUE.orbit(1, 5).pose().position();

        assertThat(eye.distance(1, 12, 3)).isLessThan(1e-9);
    }

    @Test
    void lookingRoundKeepsTheEye() {
        assertThat(OBLIQUE.look(1, -0.3)
                        .pose()
                        .position()
                        .distance(OBLIQUE.pose().position()))
                .isLessThan(1e-9);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2})
    void zoomingKeepsThePointUnderTheCursor(double factor) {
        Vector3d point = view(OBLIQUE).ray(650, 100).at(6);

        Camera zoomed = OBLIQUE.zoom(point, factor);

        assertThat(view(zoomed).project(point).orElseThrow().distance(650, 100)).isLessThan(1e-6);
        assertThat(zoomed.pose().position().distance(point)).isCloseTo(6 * factor, within(1e-9));
    }

    @Test
    void endlessZoomingNeverReachesThePoint() {
        Camera camera = OBLIQUE;
        for (int i = 0; i < 200; i++) {
            camera = camera.zoom(OBLIQUE.pivot(), 0.5);
        }

        assertThat(view(camera).project(OBLIQUE.pivot()).orElseThrow().distance(400, 300))
                .isLessThan(1e-3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {200, 1600})
    void framingFillsMostOfTheViewAndCutsNothingOff(double width) {
        Bounds box = new Bounds(new Vector3d(10, 0, -3), new Vector3d(30, 2, 3));
        View view = new View(OBLIQUE.framing(List.of(box), width / 600), width, 600);

        double reach = box.corners().stream()
                .map(corner -> view.project(corner).orElseThrow())
                .mapToDouble(at -> Math.max(Math.abs(2 * at.x / width - 1), Math.abs(at.y / 300 - 1)))
                .max()
                .orElseThrow();

        assertThat(reach).isBetween(0.85, 0.95);
    }

    @Test
    void aBallIsSeenWhileAnyOfItIsInView() {
        View view = view(OBLIQUE);
        Vector3d outside = view.atPivotDepth(900, 300);
        double pixel = view.metresPerPixel(outside);

        assertThat(view.sees(outside, 101 * pixel)).isTrue();
        assertThat(view.sees(outside, 70 * pixel)).isFalse();
    }

    private static View view(Camera camera) {
        return new View(camera, 800, 600);
    }
}
