package dev.ballast.geometry;

import com.github.quickhull3d.Point3d;
import com.github.quickhull3d.QuickHull3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Wraps points in a convex surface. */
public final class ConvexHulls {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private ConvexHulls() {}

    /**
     * Returns the hull's surface, or nothing where the points enclose no space. A hull of more than {@link
     * Shape.Hull#MAX_VERTICES} corners keeps that many, evenly spread.
     */
    public static Optional<TriangleMesh> around(List<? extends Vector3dc> points) {
        return exact(points)
                .flatMap(hull ->
                        hull.vertexCount() <= Shape.Hull.MAX_VERTICES ? Optional.of(hull) : exact(outermost(hull)));
    }

    private static Optional<TriangleMesh> exact(List<? extends Vector3dc> points) {
        QuickHull3D hull = new QuickHull3D();
        try {
            hull.build(points.stream()
                    .map(point -> new Point3d(point.x(), point.y(), point.z()))
                    .toArray(Point3d[]::new));
        } catch (RuntimeException flatOrTooFew) {
            return Optional.empty();
        }
        Point3d[] corners = hull.getVertices();
        float[] positions = new float[corners.length * 3];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) corners[i / 3].get(i % 3);
        }
        // The library's own triangulation can fail on slivers; its faces are convex, so a fan will do.
        int[] indices = Arrays.stream(hull.getFaces())
                .flatMapToInt(face ->
                        IntStream.range(2, face.length).flatMap(i -> IntStream.of(face[0], face[i - 1], face[i])))
                .toArray();
        return Optional.of(TriangleMesh.of(positions, indices));
    }

    /** Picks the farthest corner along the six axes and then in each direction of a spiral over the sphere. */
    private static List<Vector3dc> outermost(TriangleMesh hull) {
        List<Vector3dc> directions = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            directions.add(new Vector3d().setComponent(i / 2, i % 2 == 0 ? 1 : -1));
        }
        int spiral = Shape.Hull.MAX_VERTICES - directions.size();
        for (int i = 0; i < spiral; i++) {
            double y = 1 - (2 * i + 1.0) / spiral;
            double ring = Math.sqrt(1 - y * y);
            directions.add(new Vector3d(ring * Math.cos(i * GOLDEN_ANGLE), y, ring * Math.sin(i * GOLDEN_ANGLE))
                    .div(hull.bounds().size()));
        }
        List<Vector3dc> corners = hull.vertices();
        return directions.stream()
                .map(direction -> Collections.max(corners, Comparator.comparingDouble(corner -> corner.dot(direction))))
                .distinct()
                .toList();
    }
}
