package dev.ballast.formats.internal.model;

import de.javagl.jgltf.impl.v2.GlTF;
import dev.ballast.formats.internal.gltf.Accessors;
import dev.ballast.formats.internal.input.Flaw;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Ties primitives to the file's skins. */
final class SkinReader {
    private record Skeleton(List<Integer> nodes, List<Matrix4dc> inverseBinds) {}

    private final GlTF gltf;
    private final Accessors accessors;
    private final Hierarchy hierarchy;
    private final Map<Integer, Skeleton> skeletons = new HashMap<>();

    SkinReader(GlTF gltf, Accessors accessors, Hierarchy hierarchy) {
        this.gltf = gltf;
        this.accessors = accessors;
        this.hierarchy = hierarchy;
    }

    /** Returns nothing for a primitive that has no weights, which then moves with its node. */
    Optional<Skin> bind(int skin, Primitive primitive) {
        if (primitive.joints().length == 0) {
            return Optional.empty();
        }
        Skeleton skeleton = skeletons.computeIfAbsent(skin, this::skeletonOf);
        int size = skeleton.nodes().size();
        // Each pose makes a matrix for every joint of every surface.
        accessors.spend(primitive.joints().length + 16L * size);
        int[] joints = primitive.joints().clone();
        for (int at = 0; at < joints.length; at++) {
            if (joints[at] >= size) {
                if (primitive.weights()[at] > 0) {
                    throw new Flaw(primitive.name() + " follows joint " + joints[at] + ", and its skin has only " + size
                            + ".");
                }
                joints[at] = 0;
            }
        }
        return Optional.of(new Skin(
                skeleton.nodes().stream().mapToInt(Integer::intValue).toArray(),
                skeleton.inverseBinds(),
                joints.length / primitive.vertexCount(),
                joints,
                primitive.weights()));
    }

    private Skeleton skeletonOf(int index) {
        var skin = Flaw.item(gltf.getSkins(), index, "skin", "a node");
        String name = "skin " + index;
        List<Integer> nodes = Flaw.required(skin.getJoints(), name, "joints").stream()
                .map(node -> hierarchy.placeOf(node, name))
                .toList();
        if (skin.getInverseBindMatrices() == null) {
            return new Skeleton(nodes, Collections.nCopies(nodes.size(), new Matrix4d()));
        }
        float[] cells = accessors.floats(skin.getInverseBindMatrices(), 16, "the inverse bind matrices of " + name);
        if (cells.length / 16 < nodes.size()) {
            throw new Flaw(name + " has " + nodes.size() + " joints, but only " + cells.length / 16
                    + " inverse bind matrices.");
        }
        return new Skeleton(
                nodes,
                IntStream.range(0, nodes.size())
                        .<Matrix4dc>mapToObj(joint -> new Matrix4d().set(cells, 16 * joint))
                        .toList());
    }
}
