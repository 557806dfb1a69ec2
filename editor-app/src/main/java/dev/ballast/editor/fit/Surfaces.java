package dev.ballast.editor.fit;

import dev.ballast.geometry.TriangleMesh;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Measures of a mesh's triangles. */
final class Surfaces {
    private Surfaces() {}

    /** Returns a triangle's normal, as long as its area. */
    static Vector3d areaNormal(TriangleMesh mesh, int triangle) {
        Vector3d a = mesh.corner(triangle, 0, new Vector3d());
        return mesh.corner(triangle, 1, new Vector3d())
                .sub(a)
                .cross(mesh.corner(triangle, 2, new Vector3d()).sub(a))
                .div(2);
    }

    static double area(TriangleMesh mesh) {
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(i -> areaNormal(mesh, i).length())
                .sum();
    }

    /** Returns the volume inside a closed surface. */
    static double volume(TriangleMesh mesh) {
        Vector3d center = mesh.bounds().center();
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(i -> mesh.corner(i, 0, new Vector3d()).sub(center).dot(areaNormal(mesh, i)) / 3)
                .sum();
    }

    /** Returns the directions that the most area faces or backs on to, the greatest first. */
    static List<Vector3dc> mainNormals(TriangleMesh mesh, int most) {
        Map<List<Long>, Vector3d> sums = new LinkedHashMap<>();
        for (int i = 0; i < mesh.triangleCount(); i++) {
            Vector3d normal = areaNormal(mesh, i);
            if (normal.lengthSquared() > 0) {
                normal.mul(Math.signum(normal.get(normal.maxComponent())));
                Vector3d cell = normal.normalize(100, new Vector3d());
                sums.merge(List.of(Math.round(cell.x), Math.round(cell.y), Math.round(cell.z)), normal, Vector3d::add);
            }
        }
        return sums.values().stream()
                .sorted(Comparator.comparingDouble(sum -> -sum.length()))
                .limit(most)
                .<Vector3dc>map(sum -> sum.normalize(new Vector3d()))
                .toList();
    }

    /** Returns the direction in which the surface spreads the most, if it has any area. */
    static Optional<Vector3dc> longAxis(TriangleMesh mesh) {
        Vector3d origin = mesh.bounds().center();
        Matrix3d spread = new Matrix3d().zero();
        Vector3d mean = new Vector3d();
        double total = area(mesh);
        for (int i = 0; i < mesh.triangleCount(); i++) {
            double weight = areaNormal(mesh, i).length() / total / 3;
            // The middles of a triangle's edges have the same second moments as its area.
            for (int edge = 0; edge < 3; edge++) {
                Vector3d middle = mesh.corner(i, edge, new Vector3d())
                        .lerp(mesh.corner(i, (edge + 1) % 3, new Vector3d()), 0.5)
                        .sub(origin);
                mean.fma(weight, middle);
                spread.add(square(middle).scale(weight));
            }
        }
        spread.sub(square(mean));
        // Squaring again and again leaves only the greatest eigenvector in the columns.
        for (int i = 0; i < 30; i++) {
            spread.scale(1 / (spread.m00 + spread.m11 + spread.m22)).mul(new Matrix3d(spread));
        }
        Vector3d axis = spread.getColumn(
                        new Vector3d(spread.m00, spread.m11, spread.m22).maxComponent(), new Vector3d())
                .normalize();
        return axis.isFinite() ? Optional.of(axis) : Optional.empty();
    }

    private static Matrix3d square(Vector3dc vector) {
        return new Matrix3d(vector, vector, vector).scale(vector);
    }
}
