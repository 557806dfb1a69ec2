package dev.ballast.editor.fit;

import dev.ballast.geometry.TriangleMesh;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the nearest point of a mesh, through nested boxes round its triangles. */
final class NearestSurface {
    /**
     * The way from a point to the mesh.
     *
     * @param behind whether the point is at the back of the nearest triangle, and so inside a closed model
     */
    record Way(double distance, boolean behind) {}

    @SuppressWarnings("ArrayRecordComponent") // Nodes are private, and never compared.
    private record Node(Vector3dc min, Vector3dc max, int[] triangles, List<Node> halves) {}

    private static final int LEAF_TRIANGLES = 12;
    private static final int MAX_DEPTH = 40;

    private final TriangleMesh mesh;
    private final Node root;

    NearestSurface(TriangleMesh mesh) {
        this.mesh = mesh;
        root = node(IntStream.range(0, mesh.triangleCount()).toArray(), 0);
    }

    Way from(Vector3dc point) {
        return search(root, point, new Way(Double.POSITIVE_INFINITY, false));
    }

    private Way search(Node node, Vector3dc point, Way known) {
        if (distanceTo(node, point) >= known.distance()) {
            return known;
        }
        if (!node.halves().isEmpty()) {
            int nearer = distanceTo(node.halves().get(0), point)
                            < distanceTo(node.halves().get(1), point)
                    ? 0
                    : 1;
            return search(
                    node.halves().get(1 - nearer), point, search(node.halves().get(nearer), point, known));
        }
        Way best = known;
        Vector3d nearest = new Vector3d();
        for (int triangle : node.triangles()) {
            Intersectiond.findClosestPointOnTriangle(
                    mesh.corner(triangle, 0, new Vector3d()),
                    mesh.corner(triangle, 1, new Vector3d()),
                    mesh.corner(triangle, 2, new Vector3d()),
                    point,
                    nearest);
            double distance = nearest.distance(point);
            if (distance < best.distance()) {
                // Beside an edge, a point outside the model can be a little behind one of the triangles.
                best = new Way(
                        distance, nearest.sub(point).dot(mesh.normal(triangle, new Vector3d())) > 0.7 * distance);
            }
        }
        return best;
    }

    private static double distanceTo(Node node, Vector3dc point) {
        return new Vector3d(point).max(node.min()).min(node.max()).distance(point);
    }

    private Node node(int[] triangles, int depth) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d corner = new Vector3d();
        for (int i = 0; i < 3 * triangles.length; i++) {
            min.min(mesh.corner(triangles[i / 3], i % 3, corner));
            max.max(corner);
        }
        if (triangles.length <= LEAF_TRIANGLES || depth == MAX_DEPTH) {
            return new Node(min, max, triangles, List.of());
        }
        int axis = max.sub(min, corner).maxComponent();
        IntToDoubleFunction place = triangle -> mesh.corner(triangle, 0, corner).get(axis)
                + mesh.corner(triangle, 1, corner).get(axis)
                + mesh.corner(triangle, 2, corner).get(axis);
        double mean = IntStream.of(triangles).mapToDouble(place).average().orElseThrow();
        int[] low = IntStream.of(triangles)
                .filter(triangle -> place.applyAsDouble(triangle) < mean)
                .toArray();
        int[] high = IntStream.of(triangles)
                .filter(triangle -> place.applyAsDouble(triangle) >= mean)
                .toArray();
        return low.length == 0 || high.length == 0
                ? new Node(min, max, triangles, List.of())
                : new Node(min, max, new int[0], List.of(node(low, depth + 1), node(high, depth + 1)));
    }
}
