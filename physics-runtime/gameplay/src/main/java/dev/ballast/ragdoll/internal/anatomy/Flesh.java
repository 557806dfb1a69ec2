package dev.ballast.ragdoll.internal.anatomy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3dc;

/** A model's skin by the node that moves it most. Points are spread evenly over it, however fine its mesh is in places. */
final class Flesh {
    static final int POINTS = 8000;
    /** Steps that fill a square evenly. */
    private static final double STEP_U = 0.7548776662466927;

    private static final double STEP_V = 0.5698402909980532;

    private final List<List<Vector3dc>> points = new ArrayList<>();
    private final List<Extent> extents = new ArrayList<>();
    private final BitSet weighted = new BitSet();

    Flesh(List<Patch> patches, int nodeCount) {
        for (int node = 0; node < nodeCount; node++) {
            points.add(new ArrayList<>());
            extents.add(new Extent());
        }
        for (Patch patch : patches) {
            weighted.or(patch.nodes());
            patch.vertices()
                    .forEach(
                            vertex -> extents.get(patch.strongestNodeAt(vertex)).add(patch.position(vertex)));
        }
        scatter(patches, Patch.totalArea(patches) / POINTS);
    }

    List<Vector3dc> pointsOf(int node) {
        return points.get(node);
    }

    /** Returns the exact box of a node's vertices. */
    Extent extentOf(int node) {
        return extents.get(node);
    }

    boolean isMovedBy(int node) {
        return weighted.get(node) || !points.get(node).isEmpty();
    }

    private void scatter(List<Patch> patches, double areaEach) {
        double covered = 0;
        int count = 0;
        for (Patch patch : patches) {
            for (int triangle = 0; triangle < patch.triangleCount(); triangle++) {
                covered += patch.areaOf(triangle);
                for (; (count + 0.5) * areaEach < covered; count++) {
                    double across = Math.sqrt((0.5 + count * STEP_U) % 1);
                    double third = across * ((0.5 + count * STEP_V) % 1);
                    double[] shares = {1 - across, across - third, third};
                    points.get(patch.strongestNodeIn(triangle, shares)).add(patch.pointIn(triangle, shares));
                }
            }
        }
    }
}
