package dev.ballast.debug.internal;

import dev.ballast.geometry.TriangleMesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Finds the edges that give a mesh its form: its rims and its creases, but no diagonal of a flat face. */
public final class FeatureEdges {
    /** The longest edges are kept, so that a huge mesh costs no more to draw than a large one. */
    private static final int MOST_EDGES = 30_000;

    private static final int FEW_TRIANGLES = 500;
    private static final Map<TriangleMesh, int[]> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private record Edge(int from, int to, int triangle) {}

    private FeatureEdges() {}

    /** Returns two vertex indices for each edge. The array is shared. */
    public static int[] of(TriangleMesh mesh) {
        int[] edges = KNOWN.get(mesh);
        if (edges == null) {
            // Found outside the map's lock, so that one slow mesh holds up no other.
            edges = find(mesh);
            KNOWN.put(mesh, edges);
        }
        return edges;
    }

    private static int[] find(TriangleMesh mesh) {
        // A simple mesh can afford to show its gentle bends too.
        double flat = Math.cos(Math.toRadians(mesh.triangleCount() <= FEW_TRIANGLES ? 2 : 28));
        int[] welded = weld(mesh);
        Map<Long, Edge> unpaired = new LinkedHashMap<>();
        List<Edge> features = new ArrayList<>();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vector3d normal = mesh.normal(triangle, new Vector3d());
            for (int corner = 0; corner < 3 && normal.isFinite(); corner++) {
                Edge edge = new Edge(
                        welded[mesh.index(triangle, corner)], welded[mesh.index(triangle, (corner + 1) % 3)], triangle);
                long key =
                        (long) Math.min(edge.from(), edge.to()) * mesh.vertexCount() + Math.max(edge.from(), edge.to());
                Edge twin = unpaired.remove(key);
                if (twin == null) {
                    unpaired.put(key, edge);
                } else if (mesh.normal(twin.triangle(), new Vector3d()).dot(normal)
                                * (twin.from() == edge.from() ? -1 : 1)
                        < flat) {
                    // Neighbours that run the same way along their edge are wound oppositely, hence the sign.
                    features.add(edge);
                }
            }
        }
        features.addAll(unpaired.values());
        return features.stream()
                .sorted(Comparator.comparingDouble(edge -> -mesh.vertex(edge.from(), new Vector3d())
                        .distanceSquared(mesh.vertex(edge.to(), new Vector3d()))))
                .limit(MOST_EDGES)
                .flatMapToInt(edge -> IntStream.of(edge.from(), edge.to()))
                .toArray();
    }

    /** Maps each vertex to the first at its place: models repeat vertices along their seams. */
    private static int[] weld(TriangleMesh mesh) {
        Map<Vector3d, Integer> firstAt = new HashMap<>();
        int[] welded = new int[mesh.vertexCount()];
        for (int i = 0; i < welded.length; i++) {
            // Adding zero turns -0.0 into 0.0.
            Integer first = firstAt.putIfAbsent(mesh.vertex(i, new Vector3d()).add(0, 0, 0), i);
            welded[i] = first == null ? i : first;
        }
        return welded;
    }
}
