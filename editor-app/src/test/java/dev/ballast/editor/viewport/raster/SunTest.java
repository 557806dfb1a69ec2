package dev.ballast.editor.viewport.raster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.Surfaces;
import java.util.Arrays;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SunTest {
    private static final int SIZE = 400;
    private static final Occluder FLOOR =
            new Occluder(Surfaces.of(new Shape.Box(new Vector3d(20, 1, 20)), 8), Pose.at(0, -1, 0), true);
    private static final Occluder BALL = new Occluder(Surfaces.of(new Shape.Sphere(0.5), 48), Pose.at(0, 3, 0), true);
    private static final Camera CAMERA = new Camera(new Vector3d(), 0.5, 0.9, 10);

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aBallsShadowFallsWhereTheSunsRaysPutIt(int pixelScale) {
        Vector3d below = new Vector3d(0, 3, 0).fma(-3 / Sun.direction().y, Sun.direction());
        Vector3d aside = Sun.direction().cross(0, 1, 0).normalize();

        int[] pixels = shade(pixelScale, FLOOR, BALL);

        assertThat(darknessAt(pixels, new Vector3d(below).fma(0.4, aside))).isGreaterThan(70);
        assertThat(darknessAt(pixels, new Vector3d(below).fma(0.6, aside))).isZero();
    }

    @Test
    void aLoneSolidDoesNotShadeItself() {
        assertThat(Arrays.stream(shade(1, FLOOR)).max()).hasValue(0);
        assertThat(Arrays.stream(shade(1, BALL)).max()).hasValue(0);
    }

    private static int[] shade(int pixelScale, Occluder... solids) {
        LineRaster raster = new LineRaster(SIZE, SIZE, pixelScale);
        raster.begin(CAMERA);
        Stream.of(solids).forEach(raster::occlude);
        new Sun().shade(raster, view -> Stream.of(solids));
        return raster.pixels();
    }

    private static int darknessAt(int[] pixels, Vector3dc point) {
        Vector2d at = new View(CAMERA, SIZE, SIZE).project(point).orElseThrow();
        return pixels[(int) at.y * SIZE + (int) at.x] >>> 24;
    }
}
