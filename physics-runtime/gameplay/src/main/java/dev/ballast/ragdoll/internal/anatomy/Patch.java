package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.Skin;
import dev.ballast.formats.internal.model.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A connected piece of a model's skin, in its rest pose. */
final class Patch {
    private static final double LEAST_WEIGHT = 0.02;

    private final NodeName meshName;
    private final Skin skin;
    private final float[] positions;
    private final int[] corners;
    private final double area;
    private final BitSet nodes = new BitSet();

    private Patch(NodeName meshName, Skin skin, float[] positions, int[] corners) {
        this.meshName = meshName;
        this.skin = skin;
        this.positions = positions;
        this.corners = corners;
        area = IntStream.range(0, corners.length / 3).mapToDouble(this::areaOf).sum();
        for (int vertex : corners) {
            for (int influence = 0; influence < skin.influences(); influence++) {
                if (skin.weight(vertex, influence) > LEAST_WEIGHT) {
                    nodes.set(skin.node(vertex, influence));
                }
            }
        }
    }

    static List<Patch> allOf(Model model) {
        List<Matrix4d> rest = model.restPose();
        List<Patch> patches = new ArrayList<>();
        for (Surface surface : model.surfaces()) {
            surface.skin().ifPresent(skin -> {
                NodeName name = new NodeName(model.nodes().get(surface.node()).name());
                float[] positions = surface.positionsIn(rest);
                connected(surface.indices(), surface.joinedIndicesIn(rest), surface.vertexCount())
                        .forEach(corners -> patches.add(new Patch(name, skin, positions, corners)));
            });
        }
        return patches;
    }

    private static List<int[]> connected(int[] corners, int[] joined, int vertexCount) {
        int[] leaders = IntStream.range(0, vertexCount).toArray();
        for (int corner = 0; corner < corners.length; corner++) {
            leaders[leaderOf(joined[corner], leaders)] = leaderOf(joined[corner - corner % 3], leaders);
        }
        Map<Integer, IntStream.Builder> groups = new LinkedHashMap<>();
        for (int corner = 0; corner < corners.length; corner++) {
            groups.computeIfAbsent(leaderOf(joined[corner], leaders), unused -> IntStream.builder())
                    .add(corners[corner]);
        }
        return groups.values().stream().map(group -> group.build().toArray()).toList();
    }

    private static int leaderOf(int vertex, int[] leaders) {
        int leader = vertex;
        while (leaders[leader] != leader) {
            leaders[leader] = leaders[leaders[leader]];
            leader = leaders[leader];
        }
        return leader;
    }

    NodeName meshName() {
        return meshName;
    }

    int triangleCount() {
        return corners.length / 3;
    }

    IntStream vertices() {
        return Arrays.stream(corners).distinct();
    }

    Vector3d position(int vertex) {
        return new Vector3d(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    static double totalArea(List<Patch> patches) {
        return patches.stream().mapToDouble(patch -> patch.area).sum();
    }

    double areaOf(int triangle) {
        Vector3d first = position(corners[3 * triangle]);
        return position(corners[3 * triangle + 1])
                        .sub(first)
                        .cross(position(corners[3 * triangle + 2]).sub(first))
                        .length()
                / 2;
    }

    /** Returns the point of a triangle that has these shares of its corners. */
    Vector3d pointIn(int triangle, double[] shares) {
        Vector3d point = new Vector3d();
        IntStream.range(0, 3).forEach(i -> point.fma(shares[i], position(corners[3 * triangle + i])));
        return point;
    }

    int strongestNodeIn(int triangle, double[] shares) {
        return strongest(Arrays.copyOfRange(corners, 3 * triangle, 3 * triangle + 3), shares);
    }

    int strongestNodeAt(int vertex) {
        return strongest(new int[] {vertex}, new double[] {1});
    }

    /** Returns the nodes that move it noticeably. */
    BitSet nodes() {
        return nodes;
    }

    private int strongest(int[] vertices, double[] shares) {
        Map<Integer, Double> pull = new TreeMap<>();
        for (int i = 0; i < vertices.length; i++) {
            for (int influence = 0; influence < skin.influences(); influence++) {
                pull.merge(
                        skin.node(vertices[i], influence),
                        shares[i] * skin.weight(vertices[i], influence),
                        Double::sum);
            }
        }
        return Collections.max(pull.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
