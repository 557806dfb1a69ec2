package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.formats.internal.gltf.GlbTriangles;
import dev.ballast.formats.internal.model.Skin;
import dev.ballast.formats.internal.model.Surface;
import dev.ballast.formats.internal.model.WornModel;
import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a worn model, bound where it stands to the bodies that move it. */
final class Skinning {
    private static final int INFLUENCES = 4;

    private final Output out;
    private final NodeTree tree;
    private final WornModel worn;
    private final List<String> bones;
    private final int[] boneOfNode;

    Skinning(Output out, NodeTree tree, WornModel worn) {
        this.out = out;
        this.tree = tree;
        this.worn = worn;
        bones = worn.bodies().stream().distinct().toList();
        boneOfNode = worn.bodies().stream().mapToInt(bones::indexOf).toArray();
    }

    void write(Paints paints, int rgb, boolean apartFromBodies) {
        String name = out.nameOf(worn.owner()) + " skin";
        boolean bends = !bones.isEmpty() && bones.stream().allMatch(out::has);
        List<GlbTriangles> primitives = new ArrayList<>();
        for (Surface surface : worn.model().surfaces()) {
            GlbTriangles triangles = paints.painted(surface, worn.pose(), rgb);
            primitives.add(bends ? bind(triangles, surface) : triangles);
        }
        // Readers ignore what is above a skinned node, or should, so nothing is.
        ObjectNode node = tree.json(tree.add(name, NodeTree.WORLD, Pose.IDENTITY))
                .put("mesh", out.file().addMesh(name, primitives));
        if (bends) {
            boolean shareRoot =
                    bones.stream().map(bone -> tree.of(bone).top()).distinct().count() == 1;
            List<NodeTree.Node> joints = apartFromBodies || !shareRoot ? addSkeleton() : bodyNodes();
            node.put(
                    "skin",
                    out.file()
                            .addSkin(
                                    joints.stream().map(NodeTree.Node::index).toList(),
                                    joints.stream()
                                            .map(joint -> joint.pose().inverse().toMatrix())
                                            .toList()));
        }
    }

    private List<NodeTree.Node> bodyNodes() {
        out.note("Blender makes an armature of a skin's bones, which has no physics there.", worn.owner());
        return bones.stream().map(tree::of).toList();
    }

    private List<NodeTree.Node> addSkeleton() {
        out.note(
                "A skin's bones cannot be bodies here, so it has a skeleton of its own. A script must move each bone to the body of its name.",
                worn.owner());
        NodeTree.Node root = tree.add(
                out.nameOf(worn.owner()) + " skeleton",
                tree.of(worn.owner()),
                tree.of(worn.owner()).pose());
        return bones.stream()
                .map(bone ->
                        tree.add(out.nameOf(bone) + " bone", root, tree.of(bone).pose()))
                .toList();
    }

    private GlbTriangles bind(GlbTriangles triangles, Surface surface) {
        int[] joints = new int[INFLUENCES * surface.vertexCount()];
        float[] weights = new float[joints.length];
        for (int vertex = 0; vertex < surface.vertexCount(); vertex++) {
            List<Map.Entry<Integer, Double>> heaviest = sharesOf(surface, vertex).entrySet().stream()
                    .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                    .limit(INFLUENCES)
                    .toList();
            double sum = heaviest.stream().mapToDouble(Map.Entry::getValue).sum();
            for (int i = 0; i < heaviest.size(); i++) {
                joints[INFLUENCES * vertex + i] = heaviest.get(i).getKey();
                weights[INFLUENCES * vertex + i] = (float) (heaviest.get(i).getValue() / sum);
            }
        }
        return triangles.skinned(joints, weights);
    }

    private Map<Integer, Double> sharesOf(Surface surface, int vertex) {
        Skin skin = surface.skin().orElse(null);
        if (skin == null) {
            return Map.of(boneOfNode[surface.node()], 1.0);
        }
        Map<Integer, Double> shares = new TreeMap<>();
        for (int influence = 0; influence < skin.influences(); influence++) {
            if (skin.weight(vertex, influence) > 0) {
                shares.merge(boneOfNode[skin.node(vertex, influence)], skin.weight(vertex, influence), Double::sum);
            }
        }
        if (shares.size() > INFLUENCES) {
            out.note("A skin's vertices follow only their four strongest bones.", worn.owner());
        }
        return shares;
    }
}
