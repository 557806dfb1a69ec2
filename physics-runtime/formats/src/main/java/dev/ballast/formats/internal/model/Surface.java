package dev.ballast.formats.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3f;

/** Triangles of one material, which move with a node or follow a skin. */
public final class Surface {
    private final int node;
    private final Primitive vertices;
    private final int[] indices;
    private final Optional<Skin> skin;

    Surface(int node, Primitive primitive, Optional<Skin> skin) {
        this.node = node;
        this.skin = skin;
        vertices = primitive;
        indices = primitive.corners();
    }

    /** Returns the index of the node that holds it. */
    public int node() {
        return node;
    }

    public int vertexCount() {
        return vertices.vertexCount();
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    /** Returns three vertices for each triangle. */
    public int[] indices() {
        return indices.clone();
    }

    public Optional<Skin> skin() {
        return skin;
    }

    public Optional<SurfaceMaterial> material() {
        return vertices.material();
    }

    /** Returns where in its material's texture each vertex is, as two numbers. The image runs from 0 to 1, from its top left. */
    public Optional<float[]> textureCoordinates() {
        return Optional.ofNullable(vertices.textureCoordinates()).map(float[]::clone);
    }

    /** Returns red, green, blue and opacity for each vertex, in linear light. */
    public Optional<float[]> colors() {
        return Optional.ofNullable(vertices.colors()).map(float[]::clone);
    }

    /** Tells whether a pose turns it inside out, as a negative scale does. */
    public boolean isMirroredIn(List<? extends Matrix4dc> pose) {
        return skin.map(bound -> bound.isMirroredIn(pose))
                .orElseGet(() -> pose.get(node).determinant3x3() < 0);
    }

    /** Returns three vertices for each triangle, counter-clockwise from outside also where a pose mirrors the surface. */
    public int[] indicesIn(List<? extends Matrix4dc> pose) {
        int[] wound = indices();
        if (isMirroredIn(pose)) {
            for (int at = 0; at < wound.length; at += 3) {
                wound[at + 1] = indices[at + 2];
                wound[at + 2] = indices[at + 1];
            }
        }
        return wound;
    }

    /**
     * Returns {@link #indices()} with one number for all the vertices that lie in one place in a pose, as exporters split them along hard edges
     * and seams. The numbers are less than {@link #vertexCount()}, and tell only which triangles are joined.
     */
    public int[] joinedIndicesIn(List<? extends Matrix4dc> pose) {
        return Welding.of(positionsIn(pose)).renumber(indices);
    }

    /** Returns x, y and z for each vertex, with every node of the model where a pose has it. */
    public float[] positionsIn(List<? extends Matrix4dc> pose) {
        return moved(vertices.positions(), pose, UnaryOperator.identity());
    }

    /** Returns each vertex's unit normal in a pose; nothing for a surface that is to be shaded flat. */
    public Optional<float[]> normalsIn(List<? extends Matrix4dc> pose) {
        return Optional.ofNullable(vertices.normals()).map(normals -> unit(moved(normals, pose, Surface::forNormals)));
    }

    private float[] moved(float[] points, List<? extends Matrix4dc> pose, UnaryOperator<Matrix4d> adapt) {
        if (skin.isPresent()) {
            return skin.get().deform(points, pose, adapt);
        }
        Matrix4d move = adapt.apply(new Matrix4d(pose.get(node)));
        float[] posed = new float[points.length];
        for (int at = 0; at < posed.length; at += 3) {
            Skin.addMoved(points, at, move, 1, posed);
        }
        return posed;
    }

    private static Matrix4d forNormals(Matrix4d move) {
        return move.normal(new Matrix4d()).setTranslation(0, 0, 0);
    }

    private static float[] unit(float[] normals) {
        Vector3f normal = new Vector3f();
        for (int at = 0; at < normals.length; at += 3) {
            if (!normal.set(normals[at], normals[at + 1], normals[at + 2])
                    .normalize()
                    .isFinite()) {
                normal.set(0, 1, 0);
            }
            normals[at] = normal.x;
            normals[at + 1] = normal.y;
            normals[at + 2] = normal.z;
        }
        return normals;
    }

    /** Returns it as the only node of a model would hold it, in the shape that a pose gives it. */
    Primitive frozenIn(List<? extends Matrix4dc> pose) {
        return new Primitive(
                vertices.name(),
                indicesIn(pose),
                positionsIn(pose),
                normalsIn(pose).orElse(null),
                vertices.textureCoordinates(),
                vertices.colors(),
                new int[0],
                new float[0],
                vertices.material());
    }
}
