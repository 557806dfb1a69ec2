package dev.ballast.component;

import dev.ballast.geometry.Dimension;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Small shapes, about a metre across, for a collider whose kind needs data that it does not have yet. */
final class ExampleShapes {
    private static final List<Double> HILL = List.of(0.0, 0.25, 0.5, 0.25, 0.0);

    private ExampleShapes() {}

    static List<Vector3dc> points(ShapeKind shape, Dimension dimension) {
        if (shape == ShapeKind.CHAIN) {
            return List.of(flat(-1, 0.5), flat(-0.5, 0), flat(0.5, 0), flat(1, 0.5));
        }
        if (shape == ShapeKind.POLYGON || dimension == Dimension.TWO_D) {
            return List.of(flat(-0.5, -0.5), flat(0.5, -0.5), flat(0.5, 0.1), flat(0, 0.5), flat(-0.5, 0.1));
        }
        return List.of(
                new Vector3d(-0.5, -0.5, -0.5),
                new Vector3d(0.5, -0.5, -0.5),
                new Vector3d(0.5, -0.5, 0.5),
                new Vector3d(-0.5, -0.5, 0.5),
                new Vector3d(0, 0.5, 0));
    }

    static List<List<Double>> heights(Dimension dimension) {
        return dimension == Dimension.TWO_D
                ? List.of(HILL)
                : HILL.stream()
                        .map(row ->
                                HILL.stream().map(column -> 2 * row * column).toList())
                        .toList();
    }

    private static Vector3dc flat(double x, double y) {
        return new Vector3d(x, y, 0);
    }
}
