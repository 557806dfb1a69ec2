package dev.ballast.formats.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** How a surface's vertices follow the nodes of a skeleton. */
public final class Skin {
    private final int[] nodes;
    private final List<Matrix4dc> inverseBinds;
    private final int influences;
    private final int[] joints;
    private final float[] weights;

    Skin(int[] nodes, List<Matrix4dc> inverseBinds, int influences, int[] joints, float[] weights) {
        this.nodes = nodes;
        this.inverseBinds = inverseBinds;
        this.influences = influences;
        this.joints = joints;
        this.weights = weights;
    }

    /** Returns the nodes of its skeleton, whether or not they move a vertex. */
    public IntStream nodes() {
        return Arrays.stream(nodes);
    }

    /** Returns how many nodes each vertex follows. Some may have no weight. */
    public int influences() {
        return influences;
    }

    public int node(int vertex, int influence) {
        return nodes[joints[vertex * influences + influence]];
    }

    /** Returns the share in which a vertex follows a node. A vertex's shares add up to 1. */
    public double weight(int vertex, int influence) {
        return weights[vertex * influences + influence];
    }

    float[] deform(float[] positions, List<? extends Matrix4dc> pose) {
        Matrix4d[] moves = new Matrix4d[nodes.length];
        Arrays.setAll(moves, joint -> pose.get(nodes[joint]).mul(inverseBinds.get(joint), new Matrix4d()));
        float[] posed = new float[positions.length];
        Vector3d point = new Vector3d();
        for (int i = 0; i < joints.length; i++) {
            int at = i / influences * 3;
            if (weights[i] != 0) {
                moves[joints[i]]
                        .transformPosition(point.set(positions[at], positions[at + 1], positions[at + 2]))
                        .mul(weights[i]);
                posed[at] += (float) point.x;
                posed[at + 1] += (float) point.y;
                posed[at + 2] += (float) point.z;
            }
        }
        return posed;
    }
}
