package dev.ballast.bullet;

import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.util.BufferUtils;
import dev.ballast.geometry.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The triangles of a mesh that have an area, and which of them meet at each vertex. Equal vertices count as one. */
final class MeshSurface {
    private static final double LEAST_AREA = 1e-12;

    private final TriangleMesh mesh;
    private final int[] corners;
    /** For each vertex the first corner that is on it, and for each corner the next; -1 ends the list. */
    private final int[] firstCorner;

    private final int[] nextCorner;

    MeshSurface(TriangleMesh mesh) {
        this.mesh = mesh;
        Map<Vector3dc, Integer> firstEqual = new HashMap<>();
        int[] merged = new int[mesh.vertexCount()];
        // Adding zero turns a negative zero into the one that it must equal.
        Arrays.setAll(
                merged,
                i -> firstEqual.computeIfAbsent(mesh.vertex(i, new Vector3d()).add(0, 0, 0), unused -> i));
        corners = IntStream.range(0, mesh.triangleCount())
                .filter(this::hasArea)
                .flatMap(triangle -> IntStream.range(0, 3).map(corner -> merged[mesh.index(triangle, corner)]))
                .toArray();
        firstCorner = new int[merged.length];
        nextCorner = new int[corners.length];
        Arrays.fill(firstCorner, -1);
        for (int corner = 0; corner < corners.length; corner++) {
            nextCorner[corner] = firstCorner[corners[corner]];
            firstCorner[corners[corner]] = corner;
        }
    }

    private boolean hasArea(int triangle) {
        Vector3d a = mesh.corner(triangle, 0, new Vector3d());
        Vector3d ab = mesh.corner(triangle, 1, new Vector3d()).sub(a);
        return ab.cross(mesh.corner(triangle, 2, new Vector3d()).sub(a)).length() > LEAST_AREA;
    }

    /** Returns a triangle's corner, counting round and round. */
    Vector3d corner(int triangle, int corner) {
        return mesh.vertex(corners[3 * triangle + corner % 3], new Vector3d());
    }

    /** Returns a triangle's unit normal on the side where a point is. */
    Vector3d normalToward(int triangle, Vector3dc point) {
        Vector3d a = corner(triangle, 0);
        Vector3d normal =
                corner(triangle, 1).sub(a).cross(corner(triangle, 2).sub(a)).normalize();
        return normal.dot(point) < normal.dot(a) ? normal.negate() : normal;
    }

    /** Tells whether a point lies straight above or below a triangle. */
    boolean isOver(int triangle, Vector3dc point) {
        Vector3d normal = normalToward(triangle, point);
        int leftTurns = 0;
        for (int i = 0; i < 3; i++) {
            Vector3d from = corner(triangle, i);
            leftTurns += corner(triangle, i + 1)
                                    .sub(from)
                                    .cross(new Vector3d(point).sub(from))
                                    .dot(normal)
                            > 0
                    ? 1
                    : 0;
        }
        return leftTurns % 3 == 0;
    }

    /** Returns the other triangles that have both of two corners of this one: an edge, or if they are the same a vertex. */
    List<Integer> sharing(int triangle, int from, int to) {
        int end = corners[3 * triangle + to % 3];
        List<Integer> found = new ArrayList<>();
        for (int corner = firstCorner[corners[3 * triangle + from % 3]]; corner >= 0; corner = nextCorner[corner]) {
            int other = corner / 3;
            if (other != triangle
                    && (corners[3 * other] == end || corners[3 * other + 1] == end || corners[3 * other + 2] == end)) {
                found.add(other);
            }
        }
        return found;
    }

    CollisionShape toShape() {
        if (corners.length == 0) {
            return new CompoundCollisionShape();
        }
        IndexedMesh indexed =
                new IndexedMesh(BufferUtils.createFloatBuffer(mesh.positions()), BufferUtils.createIntBuffer(corners));
        boolean compress = corners.length / 3 <= MeshCollisionShape.maxTrianglesInAnySubmesh;
        CollisionShape shape = new MeshCollisionShape(compress, indexed) {
            /** The binding keeps meshes off bodies with a mass, which kinematic ones have here. */
            @Override
            public boolean isNonMoving() {
                return false;
            }
        };
        // The binding's filter lets most contacts on inner edges through. InnerEdges does its job.
        shape.setContactFilterEnabled(false);
        return shape;
    }
}
