package dev.ballast.jolt;

import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ShapeRefC;
import dev.ballast.geometry.TriangleMesh;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds a mesh shape that is solid from both sides. Jolt's triangles have one, so each is given twice. */
final class TwoSidedMesh {
    private TwoSidedMesh() {}

    static ShapeRefC of(TriangleMesh mesh) {
        // Jolt finds a triangle's neighbours by shared vertices, so equal ones are merged, and each side has its own.
        Map<Vector3dc, Integer> distinct = new LinkedHashMap<>();
        int[] merged = new int[mesh.vertexCount()];
        for (int i = 0; i < merged.length; i++) {
            Vector3dc withoutNegativeZero = mesh.vertex(i, new Vector3d()).add(0, 0, 0);
            merged[i] = distinct.computeIfAbsent(withoutNegativeZero, unused -> distinct.size());
        }
        int back = distinct.size();
        Float3[] vertices = new Float3[2 * back];
        distinct.forEach((vertex, index) -> {
            vertices[index] = new Float3((float) vertex.x(), (float) vertex.y(), (float) vertex.z());
            vertices[back + index] = vertices[index];
        });
        try (IndexedTriangleList triangles = new IndexedTriangleList()) {
            triangles.resize(2 * mesh.triangleCount());
            for (int i = 0; i < mesh.triangleCount(); i++) {
                int a = merged[mesh.index(i, 0)];
                int b = merged[mesh.index(i, 1)];
                int c = merged[mesh.index(i, 2)];
                try (IndexedTriangle front = new IndexedTriangle(a, b, c);
                        IndexedTriangle behind = new IndexedTriangle(back + a, back + c, back + b)) {
                    triangles.set(2 * i, front);
                    triangles.set(2 * i + 1, behind);
                }
            }
            return create(new MeshShapeSettings(vertices, triangles));
        }
    }

    /** The settings have dropped the triangles of no area, which may have been all. */
    private static ShapeRefC create(MeshShapeSettings settings) {
        if (settings.countTriangles() > 0) {
            return JoltShapes.create(settings);
        }
        settings.toRef().close();
        return JoltShapes.empty();
    }
}
