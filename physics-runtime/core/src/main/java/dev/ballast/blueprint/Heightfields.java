package dev.ballast.blueprint;

import dev.ballast.component.Collider;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import dev.ballast.scene.internal.SizeLimits;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes a heightfield's surface. Engines get it as a mesh or a chain, so it scales, mirrors and collides alike on all. */
final class Heightfields {
    private Heightfields() {}

    /** Returns the points of each row: X runs along a row, Z from the first row to the last, centred on the origin. */
    static List<List<Vector3dc>> rows(Component collider) throws Mistake {
        List<List<Double>> heights = collider.get(Collider.HEIGHTS);
        int columns = heights.isEmpty() ? 0 : heights.get(0).size();
        if (columns < 2 || heights.stream().anyMatch(row -> row.size() != columns)) {
            throw new Mistake(
                    "A heightfield needs \"heights\": rows of the same length, with at least two numbers in each.");
        }
        Vector3dc size = collider.get(Collider.SIZE);
        int lastRow = Math.max(1, heights.size() - 1);
        return IntStream.rangeClosed(0, lastRow)
                .mapToObj(row -> IntStream.range(0, columns)
                        .<Vector3dc>mapToObj(column -> new Vector3d(
                                        column / (columns - 1.0) - 0.5,
                                        heights.get(Math.min(row, heights.size() - 1))
                                                .get(column),
                                        (double) row / lastRow - 0.5)
                                .mul(size))
                        .toList())
                .toList();
    }

    static TriangleMesh surface(Component collider) throws Mistake {
        List<List<Vector3dc>> rows = rows(collider);
        int columns = rows.get(0).size();
        if (2L * (rows.size() - 1) * (columns - 1) > SizeLimits.MAX_TRIANGLES) {
            throw new Mistake("The heightfield has more than 5,000,000 triangles.");
        }
        float[] positions = new float[3 * rows.size() * columns];
        for (int i = 0; i < positions.length; i++) {
            positions[i] =
                    (float) rows.get(i / 3 / columns).get(i / 3 % columns).get(i % 3);
        }
        int[] indices = IntStream.range(0, (rows.size() - 1) * columns)
                .filter(i -> i % columns < columns - 1)
                .flatMap(i -> IntStream.of(i, i + columns, i + 1, i + 1, i + columns, i + columns + 1))
                .toArray();
        return TriangleMesh.of(positions, indices);
    }
}
