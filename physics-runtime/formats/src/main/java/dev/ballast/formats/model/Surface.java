package dev.ballast.formats.model;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Triangles of one material, which move with a node or follow a skin. */
public final class Surface {
    private final int node;
    private final float[] positions;
    private final int[] indices;
    private final Optional<Skin> skin;

    Surface(int node, float[] positions, int[] indices, Optional<Skin> skin) {
        this.node = node;
        this.positions = positions;
        this.indices = indices;
        this.skin = skin;
    }

    /** Returns the index of the node that holds it. */
    public int node() {
        return node;
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    /** Returns three vertices for each triangle. */
    public int[] indices() {
        return indices.clone();
    }

    public Optional<Skin> skin() {
        return skin;
    }

    /** Returns x, y and z for each vertex, with every node of the model where a pose has it. */
    public float[] positionsIn(List<? extends Matrix4dc> pose) {
        if (skin.isPresent()) {
            return skin.get().deform(positions, pose);
        }
        float[] posed = new float[positions.length];
        Vector3d point = new Vector3d();
        for (int at = 0; at < posed.length; at += 3) {
            pose.get(node).transformPosition(point.set(positions[at], positions[at + 1], positions[at + 2]));
            posed[at] = (float) point.x;
            posed[at + 1] = (float) point.y;
            posed[at + 2] = (float) point.z;
        }
        return posed;
    }
}
