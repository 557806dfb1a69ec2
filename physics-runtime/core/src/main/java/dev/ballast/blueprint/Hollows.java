package dev.ballast.blueprint;

import dev.ballast.geometry.TriangleMesh;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Tells a model with hollows or openings, which its hull fills, from one that its hull matches. */
final class Hollows {
    /** The share of a model's size or area that nobody would miss. A hull drops some corners of a finely made model. */
    private static final double NEGLIGIBLE = 0.03;

    private Hollows() {}

    static boolean in(TriangleMesh model, TriangleMesh hull) {
        if (SolidShapes.area(model) < (1 - NEGLIGIBLE) * SolidShapes.area(hull)) {
            return true;
        }
        Vector3dc size = hull.bounds().size();
        double shallow = NEGLIGIBLE * size.get(size.minComponent());
        List<Vector4dc> planes = IntStream.range(0, hull.triangleCount())
                .mapToObj(face -> planeOf(hull, face))
                .filter(Vector4dc::isFinite)
                .toList();
        return IntStream.range(0, model.triangleCount())
                .mapToObj(triangle -> middleOf(model, triangle))
                .anyMatch(middle -> planes.stream().allMatch(plane -> plane.dot(middle) < -shallow));
    }

    private static Vector4dc planeOf(TriangleMesh hull, int face) {
        Vector3d normal = hull.normal(face, new Vector3d());
        return new Vector4d(normal, -normal.dot(hull.corner(face, 0, new Vector3d())));
    }

    private static Vector4dc middleOf(TriangleMesh model, int triangle) {
        Vector3d sum = new Vector3d();
        for (int corner = 0; corner < 3; corner++) {
            sum.add(model.corner(triangle, corner, new Vector3d()));
        }
        return new Vector4d(sum.div(3), 1);
    }
}
