package dev.ballast.geometry;

import dev.ballast.scene.internal.SizeLimits;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Immutable triangles, counter-clockwise seen from outside. Meshes are equal only when they are the same object. */
public final class TriangleMesh {

    private final float[] positions;
    private final int[] indices;
    private final Bounds bounds;

    private TriangleMesh(float[] positions, int[] indices) {
        this.positions = positions;
        this.indices = indices;
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d point = new Vector3d();
        for (int i = 0; i < vertexCount(); i++) {
            if (!vertex(i, point).isFinite()) {
                throw new IllegalArgumentException("Vertex " + (i + 1) + " is not a finite point.");
            }
            min.min(point);
            max.max(point);
        }
        bounds = new Bounds(min, max);
    }

    /**
     * Copies x, y and z of each vertex, and three vertex indices for each triangle.
     *
     * @throws IllegalArgumentException if there is no triangle or more than 5,000,000, or a number is not finite or out of range
     */
    public static TriangleMesh of(float[] positions, int[] indices) {
        if (positions.length % 3 != 0 || indices.length % 3 != 0 || indices.length == 0) {
            throw new IllegalArgumentException("The mesh has no whole triangles.");
        }
        if (indices.length / 3 > SizeLimits.MAX_TRIANGLES) {
            throw new IllegalArgumentException("The mesh has more than 5,000,000 triangles.");
        }
        if (Arrays.stream(indices).anyMatch(index -> index < 0 || index >= positions.length / 3)) {
            throw new IllegalArgumentException("A triangle names a vertex that the mesh does not have.");
        }
        return new TriangleMesh(positions.clone(), indices.clone());
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    /** Puts a vertex into {@code dest} and returns that. */
    public Vector3d vertex(int index, Vector3d dest) {
        return dest.set(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]);
    }

    /** Returns the vertex index of a triangle's corner 0, 1 or 2. */
    public int index(int triangle, int corner) {
        return indices[3 * triangle + corner];
    }

    /** Puts a triangle's corner 0, 1 or 2 into {@code dest} and returns that. */
    public Vector3d corner(int triangle, int corner, Vector3d dest) {
        return vertex(index(triangle, corner), dest);
    }

    /** Puts a triangle's unit normal into {@code dest} and returns that. It is not finite where there is no area. */
    public Vector3d normal(int triangle, Vector3d dest) {
        Vector3d first = corner(triangle, 0, new Vector3d());
        Vector3d third = corner(triangle, 2, new Vector3d()).sub(first);
        return corner(triangle, 1, dest).sub(first).cross(third).normalize();
    }

    public List<Vector3dc> vertices() {
        return IntStream.range(0, vertexCount())
                .<Vector3dc>mapToObj(index -> vertex(index, new Vector3d()))
                .toList();
    }

    /** Returns a copy of x, y and z of each vertex. */
    public float[] positions() {
        return positions.clone();
    }

    /** Returns a copy of the three vertex indices of each triangle. */
    public int[] indices() {
        return indices.clone();
    }

    public Bounds bounds() {
        return bounds;
    }

    /** Returns the mesh stretched, sheared or mirrored. Its triangles still face outward. */
    public TriangleMesh transformed(Matrix3dc linear) {
        float[] moved = new float[positions.length];
        Vector3d point = new Vector3d();
        for (int i = 0; i < vertexCount(); i++) {
            linear.transform(vertex(i, point));
            moved[3 * i] = (float) point.x;
            moved[3 * i + 1] = (float) point.y;
            moved[3 * i + 2] = (float) point.z;
        }
        int[] wound = indices;
        if (linear.determinant() < 0) {
            wound = indices.clone();
            for (int i = 0; i < wound.length; i += 3) {
                wound[i + 1] = indices[i + 2];
                wound[i + 2] = indices[i + 1];
            }
        }
        return new TriangleMesh(moved, wound);
    }
}
