package dev.ballast.formats.internal.glb;

import dev.ballast.formats.internal.gltf.GlbTriangles;
import dev.ballast.geometry.TriangleMesh;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Gives bare triangles normals, which are smooth but for creases. */
final class Shading {
    private static final double SMOOTH = Math.cos(Math.toRadians(30));
    /** A vertex of more triangles than this is shaded flat, as comparing them all costs their square. */
    private static final int MOST_AROUND = 64;

    private record Corner(int vertex, Vector3fc normal) {}

    private Shading() {}

    static GlbTriangles of(TriangleMesh mesh) {
        int[] indices = mesh.indices();
        Vector3fc[] faces = new Vector3fc[mesh.triangleCount()];
        Arrays.setAll(faces, triangle -> {
            Vector3d normal = mesh.normal(triangle, new Vector3d());
            return normal.isFinite() ? new Vector3f().set(normal) : new Vector3f(0, 1, 0);
        });
        List<List<Vector3fc>> around = Stream.<List<Vector3fc>>generate(ArrayList::new)
                .limit(mesh.vertexCount())
                .toList();
        for (int at = 0; at < indices.length; at++) {
            around.get(indices[at]).add(faces[at / 3]);
        }
        Map<Corner, Integer> corners = new LinkedHashMap<>();
        for (int at = 0; at < indices.length; at++) {
            Corner corner = new Corner(indices[at], blend(faces[at / 3], around.get(indices[at])));
            indices[at] = corners.computeIfAbsent(corner, unused -> corners.size());
        }
        float[] shared = mesh.positions();
        FloatBuffer positions = FloatBuffer.allocate(3 * corners.size());
        FloatBuffer normals = FloatBuffer.allocate(3 * corners.size());
        for (Corner corner : corners.keySet()) {
            positions.put(shared, 3 * corner.vertex(), 3);
            normals.put(corner.normal().x())
                    .put(corner.normal().y())
                    .put(corner.normal().z());
        }
        return new GlbTriangles(positions.array(), indices).normals(normals.array());
    }

    private static Vector3fc blend(Vector3fc own, List<Vector3fc> around) {
        if (around.size() > MOST_AROUND) {
            return own;
        }
        Vector3f sum = new Vector3f();
        for (Vector3fc other : around) {
            if (other.dot(own) > SMOOTH) {
                sum.add(other);
            }
        }
        return sum.normalize();
    }
}
