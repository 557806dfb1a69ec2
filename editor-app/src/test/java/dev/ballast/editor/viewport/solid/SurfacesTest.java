package dev.ballast.editor.viewport.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.Surfaces;
import dev.ballast.geometry.TriangleMesh;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SurfacesTest {
    static Stream<Object[]> shapes() {
        return Stream.of(
                new Object[] {new Shape.Box(new Vector3d(1, 2, 3)), 48},
                new Object[] {new Shape.Sphere(1), 4 * Math.PI / 3},
                new Object[] {new Shape.Capsule(1, 2), 4 * Math.PI / 3 + 4 * Math.PI},
                new Object[] {new Shape.Cylinder(1, 2), 4 * Math.PI});
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aSurfaceIsClosedFacesOutwardAndLiesJustInsideItsShape(Shape shape, double volume) {
        TriangleMesh surface = Surfaces.of(shape, 48);

        double enclosed = IntStream.range(0, surface.triangleCount())
                .mapToDouble(i -> surface.corner(i, 0, new Vector3d())
                                .cross(surface.corner(i, 1, new Vector3d()))
                                .dot(surface.corner(i, 2, new Vector3d()))
                        / 6)
                .sum();

        assertThat(enclosed).isBetween(0.99 * volume, volume + 1e-9);
    }

    @Test
    void raysFromInsideAFineMeshFindItInEveryDirection() {
        TriangleMesh globe = Surfaces.of(new Shape.Sphere(5), 200);
        Random random = new Random(7);
        for (int i = 0; i < 500; i++) {
            Vector3d direction =
                    new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();

            assertThat(TriangleTree.of(globe)
                            .cast(globe, new Ray(new Vector3d(), direction), 0)
                            .distance())
                    .isCloseTo(5, within(0.002));
        }
    }
}
