package dev.ballast.formats.internal.model;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.UniqueNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A file's nodes, each after its parent. Those of the default scene come first, and only they are shown. */
final class Hierarchy {
    private static final int MOST_DEPTH = 500;

    private final List<Node> inFile;
    private final int[] parents;
    private final int[] places;
    private final List<ModelNode> nodes = new ArrayList<>();
    private final List<Node> sources = new ArrayList<>();
    private final BitSet shown = new BitSet();
    private final UniqueNames names = new UniqueNames("Node");

    Hierarchy(GlTF gltf) {
        inFile = Objects.requireNonNullElse(gltf.getNodes(), List.of());
        parents = parentsOf(inFile);
        places = new int[inFile.size()];
        Arrays.fill(places, -1);
        List<Integer> roots = IntStream.range(0, parents.length)
                .filter(node -> parents[node] == ModelNode.NO_PARENT)
                .boxed()
                .toList();
        Set<Integer> inScene = Set.copyOf(gltf.getScenes() == null ? roots : defaultSceneOf(gltf));
        roots.stream()
                .sorted(Comparator.comparing(root -> !inScene.contains(root)))
                .forEach(root -> add(root, 1, inScene));
        IntStream.range(0, places.length)
                .filter(node -> places[node] < 0)
                .findFirst()
                .ifPresent(node -> {
                    throw new Flaw("its nodes form a loop, at or above " + describe(inFile, node) + ".");
                });
    }

    List<ModelNode> nodes() {
        return List.copyOf(nodes);
    }

    /** Returns the places of the nodes in the default scene. */
    IntStream shown() {
        return shown.stream();
    }

    Node sourceOf(int place) {
        return sources.get(place);
    }

    /** Returns the place among the model's nodes of one that the file names. */
    int placeOf(int node, String namedBy) {
        Flaw.item(inFile, node, "node", namedBy);
        return places[node];
    }

    private List<Integer> defaultSceneOf(GlTF gltf) {
        List<Integer> roots = Objects.requireNonNullElse(
                Flaw.item(
                                gltf.getScenes(),
                                Objects.requireNonNullElse(gltf.getScene(), 0),
                                "scene",
                                "the file's default")
                        .getNodes(),
                List.of());
        roots.forEach(root -> Flaw.item(inFile, root, "node", "the scene"));
        return roots;
    }

    private static int[] parentsOf(List<Node> all) {
        int[] parents = new int[all.size()];
        Arrays.fill(parents, ModelNode.NO_PARENT);
        for (int node = 0; node < parents.length; node++) {
            for (int child : childrenOf(all.get(node))) {
                Flaw.item(all, child, "node", describe(all, node));
                if (parents[child] != ModelNode.NO_PARENT) {
                    throw new Flaw(describe(all, child) + " has two parents, or is in a loop of nodes.");
                }
                parents[child] = node;
            }
        }
        return parents;
    }

    private void add(int node, int depth, Set<Integer> inScene) {
        if (depth > MOST_DEPTH) {
            throw new Flaw("its nodes are nested deeper than the limit of " + MOST_DEPTH + ".");
        }
        Node source = inFile.get(node);
        int parent = parents[node] == ModelNode.NO_PARENT ? ModelNode.NO_PARENT : places[parents[node]];
        places[node] = nodes.size();
        shown.set(nodes.size(), inScene.contains(node) || (parent != ModelNode.NO_PARENT && shown.get(parent)));
        Transform rest =
                source.getMatrix() == null ? partsOf(source) : Transform.of(new Matrix4d().set(source.getMatrix()));
        if (!rest.toMatrix().isFinite()) {
            throw new Flaw(
                    describe(inFile, node) + " has a rotation of length zero, or a transform that is not finite.");
        }
        nodes.add(new ModelNode(names.claim(source.getName()), parent, rest, node, shown.get(nodes.size())));
        sources.add(source);
        childrenOf(source).forEach(child -> add(child, depth + 1, inScene));
    }

    private static List<Integer> childrenOf(Node node) {
        return Objects.requireNonNullElse(node.getChildren(), List.of());
    }

    private static String describe(List<Node> all, int node) {
        String name = all.get(node).getName();
        return name == null ? "node " + node : "the node \"" + name + "\"";
    }

    private static Transform partsOf(Node node) {
        float[] turn = Objects.requireNonNullElse(node.getRotation(), node.defaultRotation());
        return new Transform(
                new Vector3d(Objects.requireNonNullElse(node.getTranslation(), node.defaultTranslation())),
                new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize(),
                new Vector3d(Objects.requireNonNullElse(node.getScale(), node.defaultScale())));
    }
}
