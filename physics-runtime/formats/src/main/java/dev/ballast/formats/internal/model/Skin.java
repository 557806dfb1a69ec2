package dev.ballast.formats.internal.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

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

    /** Returns the index of one of the nodes that a vertex follows. */
    public int node(int vertex, int influence) {
        return nodes[joints[vertex * influences + influence]];
    }

    /** Returns the share in which a vertex follows a node. A vertex's shares add up to 1. */
    public double weight(int vertex, int influence) {
        return weights[vertex * influences + influence];
    }

    boolean isMirroredIn(List<? extends Matrix4dc> pose) {
        return moveOf(joints[0], pose).determinant3x3() < 0;
    }

    float[] deform(float[] points, List<? extends Matrix4dc> pose, UnaryOperator<Matrix4d> adapt) {
        Matrix4d[] moves = new Matrix4d[nodes.length];
        Arrays.setAll(moves, joint -> adapt.apply(moveOf(joint, pose)));
        float[] posed = new float[points.length];
        for (int i = 0; i < joints.length; i++) {
            if (weights[i] != 0) {
                addMoved(points, i / influences * 3, moves[joints[i]], weights[i], posed);
            }
        }
        return posed;
    }

    static void addMoved(float[] points, int at, Matrix4dc by, double share, float[] sums) {
        double x = points[at];
        double y = points[at + 1];
        double z = points[at + 2];
        sums[at] += (float) (share * (by.m00() * x + by.m10() * y + by.m20() * z + by.m30()));
        sums[at + 1] += (float) (share * (by.m01() * x + by.m11() * y + by.m21() * z + by.m31()));
        sums[at + 2] += (float) (share * (by.m02() * x + by.m12() * y + by.m22() * z + by.m32()));
    }

    private Matrix4d moveOf(int joint, List<? extends Matrix4dc> pose) {
        return pose.get(nodes[joint]).mul(inverseBinds.get(joint), new Matrix4d());
    }
}
