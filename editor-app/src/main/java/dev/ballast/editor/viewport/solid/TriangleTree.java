package dev.ballast.editor.viewport.solid;

import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.geometry.TriangleMesh;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Nested boxes round a mesh's triangles, so that a ray is tested against only a few of them. It does not hold the mesh, so it can be cached for as long as the mesh lives. */
final class TriangleTree {
    private static final int LEAF_TRIANGLES = 24;
    private static final int MAX_DEPTH = 48;
    private static final Map<TriangleMesh, TriangleTree> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    /** A box round the triangles {@code order[from]} to {@code order[to - 1]}. A leaf has no children. */
    private record Node(Vector3dc min, Vector3dc max, int from, int to, List<Node> children) {}

    /** How far along a ray a triangle is; infinitely far for a miss. */
    record Hit(double distance, int triangle) {}

    private final int[] order;
    private final Node root;

    private TriangleTree(TriangleMesh mesh) {
        order = IntStream.range(0, mesh.triangleCount()).toArray();
        root = build(mesh, 0, order.length, 0);
    }

    static TriangleTree of(TriangleMesh mesh) {
        TriangleTree tree = KNOWN.get(mesh);
        if (tree == null) {
            tree = new TriangleTree(mesh);
            KNOWN.put(mesh, tree);
        }
        return tree;
    }

    /** Returns the first triangle beyond {@code least} along a ray, from either side. */
    Hit cast(TriangleMesh mesh, Ray ray, double least) {
        return search(mesh, root, ray, least, new Hit(Double.POSITIVE_INFINITY, 0));
    }

    private Hit search(TriangleMesh mesh, Node node, Ray ray, double least, Hit best) {
        if (ray.distanceTo(node.min(), node.max()) >= best.distance()) {
            return best;
        }
        Hit nearest = best;
        for (Node child : node.children()) {
            nearest = search(mesh, child, ray, least, nearest);
        }
        for (int i = node.from(); node.children().isEmpty() && i < node.to(); i++) {
            double distance = Intersectiond.intersectRayTriangle(
                    ray.origin(),
                    ray.direction(),
                    mesh.corner(order[i], 0, new Vector3d()),
                    mesh.corner(order[i], 1, new Vector3d()),
                    mesh.corner(order[i], 2, new Vector3d()),
                    1e-14);
            if (distance > least && distance < nearest.distance()) {
                nearest = new Hit(distance, order[i]);
            }
        }
        return nearest;
    }

    private Node build(TriangleMesh mesh, int from, int to, int depth) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d point = new Vector3d();
        for (int i = 3 * from; i < 3 * to; i++) {
            mesh.corner(order[i / 3], i % 3, point);
            min.min(point);
            max.max(point);
        }
        List<Node> children = List.of();
        if (to - from > LEAF_TRIANGLES && depth < MAX_DEPTH) {
            int axis = max.sub(min, point).maxComponent();
            int split = partition(mesh, from, to, axis, (min.get(axis) + max.get(axis)) / 2);
            int middle = split == from || split == to ? (from + to) / 2 : split;
            children = List.of(build(mesh, from, middle, depth + 1), build(mesh, middle, to, depth + 1));
        }
        // A flat box has no inside for a ray to pass through.
        return new Node(min.sub(1e-6, 1e-6, 1e-6), max.add(1e-6, 1e-6, 1e-6), from, to, children);
    }

    /** Puts the triangles whose centres lie below a plane first, and returns where the others begin. */
    private int partition(TriangleMesh mesh, int from, int to, int axis, double plane) {
        Vector3d point = new Vector3d();
        int split = from;
        for (int i = from; i < to; i++) {
            int triangle = order[i];
            double sum = 0;
            for (int corner = 0; corner < 3; corner++) {
                sum += mesh.corner(triangle, corner, point).get(axis);
            }
            if (sum < 3 * plane) {
                order[i] = order[split];
                order[split++] = triangle;
            }
        }
        return split;
    }
}
