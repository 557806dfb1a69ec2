package dev.ballast.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WireframeTest {
    @Test
    void aBoxIsItsTwelveEdges() {
        Drawing box = Drawing.of(new Shape.Box(new Vector3d(0.5, 1, 1.5)));

        assertThat(box.lines())
                .extracting(Drawing.Line::length)
                .containsExactlyInAnyOrder(1., 1., 1., 1., 2., 2., 2., 2., 3., 3., 3., 3.);
    }

    @Test
    void aSphereHasAnOutlineWhereTheLineOfSightTouchesIt() {
        List<Vector3dc> points = Drawing.of(new Shape.Sphere(2)).points();

        assertThat(points).allSatisfy(point -> assertThat(point.length()).isCloseTo(2, within(1e-9)));
        assertThat(points.stream()
                        .filter(point -> Math.abs(point.sub(Drawing.EYE.position(), new Vector3d())
                                        .dot(point))
                                < 1e-9))
                .hasSizeGreaterThan(32);
    }

    @Test
    void allOfACapsulesLinesLieOnItsSurface() {
        assertThat(Drawing.of(new Shape.Capsule(0.5, 1)).points())
                .isNotEmpty()
                .allSatisfy(point -> assertThat(point.distance(0, Math.max(-1, Math.min(1, point.y())), 0))
                        .isCloseTo(0.5, within(1e-9)));
    }

    @ParameterizedTest
    @CsvSource({"0, 3, 4, 5, 4", "0, 3, 5, 4, 4", "1, 3, 4, 5, 5", "1, 3, 5, 4, 5"})
    void aSquareShowsItsDiagonalOnlyWhenFoldedHoweverItIsWound(float lift, int a, int b, int c, int edges) {
        float[] unwelded = {0, 0, 0, 1, 0, 0, 1, 1, 0, -0f, 0, 0, 1, 1, 0, 0, 1, lift};

        assertThat(Drawing.of(new Shape.Mesh(TriangleMesh.of(unwelded, new int[] {0, 1, 2, a, b, c})))
                        .lines())
                .hasSize(edges);
    }

    @Test
    void aCircleTakesFewerLinesWhenItIsSmallOnScreen() {
        Consumer<DebugLines> circle = lines ->
                lines.circle(new Vector3d(), new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), LineStyle.of("Circle", 0));

        assertThat(Drawing.of(0.01, circle).lines()).hasSize(50);
        assertThat(Drawing.of(1, circle).lines()).hasSize(8);
    }
}
