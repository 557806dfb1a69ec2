package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.ModelNode;
import dev.ballast.ragdoll.internal.anatomy.NodeName.Meaning;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The nodes that move a model's skin, as one tree. Controls and root-motion nodes are not in it, and what hung from those,
 * such as a foot below its IK target, hangs from the bone that it touches.
 */
final class Skeleton {
    private final Model model;
    private final Flesh flesh;
    private final Matrix4dc space;
    private final Knot root;

    /** Measures it in a space whose axes lie along the model's. */
    Skeleton(Model model, Flesh flesh, Matrix4dc space) {
        this.model = model;
        this.flesh = flesh;
        this.space = space;
        root = join(trees());
        List<Knot> all = root.subtree();
        for (int i = all.size() - 1; i >= 0; i--) {
            all.get(i).sumUp();
        }
    }

    Knot root() {
        return root;
    }

    /** Returns the longest side of its box. */
    double size() {
        return root.extent().longestSide();
    }

    private List<Knot> trees() {
        List<ModelNode> nodes = model.nodes();
        Census census = new Census(nodes.size());
        List<Matrix4d> rest = model.restPose();
        List<Knot> roots = new ArrayList<>();
        Map<Integer, Knot> nearest = new HashMap<>();
        for (int node : census.needed.stream().toArray()) {
            Knot above = nearest.get(nodes.get(node).parent());
            NodeName name = new NodeName(nodes.get(node).name());
            Vector3d at = space.transformPosition(rest.get(node).getTranslation(new Vector3d()));
            if (census.isControl(node, name) || (above == null && census.onlyCarries(node, name, at))) {
                nearest.put(node, above);
                continue;
            }
            boolean prop = (above != null && above.isProp())
                    || (name.isProp() && name.means(Meaning.NONE) && census.below[node] < Flesh.POINTS * 0.45);
            Knot knot = knotOf(node, name, at, prop);
            nearest.put(node, knot);
            if (above == null) {
                roots.add(knot);
            } else {
                above.adopt(knot);
            }
        }
        return roots;
    }

    /** How much skin is on and below each node. */
    private final class Census {
        private final int[] below;
        private final int[] neededChildren;
        private final BitSet needed = new BitSet();
        private final BitSet joints = new BitSet();
        private final Extent whole = new Extent();

        Census(int count) {
            below = new int[count];
            neededChildren = new int[count];
            model.surfaces()
                    .forEach(surface ->
                            surface.skin().ifPresent(skin -> skin.nodes().forEach(joints::set)));
            for (int node = count - 1; node >= 0; node--) {
                int parent = model.nodes().get(node).parent();
                below[node] += flesh.pointsOf(node).size();
                needed.set(node, needed.get(node) || flesh.isMovedBy(node));
                whole.add(flesh.extentOf(node).in(space));
                if (parent != ModelNode.NO_PARENT && needed.get(node)) {
                    needed.set(parent);
                    below[parent] += below[node];
                    neededChildren[parent]++;
                }
            }
        }

        boolean isControl(int node, NodeName name) {
            return !flesh.isMovedBy(node) && (name.isControl() || !joints.get(node));
        }

        /** Tells a root-motion node, even one with stray weights, from hips that leave all their skin to their children. */
        boolean onlyCarries(int node, NodeName name, Vector3dc at) {
            Vector3d off = whole.centre().sub(at).absolute().div(whole.size());
            boolean within = off.get(off.maxComponent()) < 0.45;
            if (!flesh.isMovedBy(node)) {
                return !within || (neededChildren[node] < 2 && name.means(Meaning.NONE));
            }
            return !within && flesh.pointsOf(node).size() < Flesh.POINTS / 200 && below[node] > Flesh.POINTS / 2;
        }
    }

    private Knot knotOf(int node, NodeName name, Vector3dc at, boolean prop) {
        List<Vector3dc> skin = flesh.pointsOf(node).stream()
                .<Vector3dc>map(point -> space.transformPosition(point, new Vector3d()))
                .toList();
        return new Knot(node, name, at, skin, flesh.extentOf(node).in(space), prop);
    }

    private static Knot join(List<Knot> trees) {
        Knot main = Collections.max(
                trees, Comparator.comparingInt(tree -> tree.allSkin().size()));
        List<Knot> loose = new ArrayList<>(trees);
        Map<Knot, Knot> holders = new HashMap<>();
        Map<Knot, Double> gaps = new HashMap<>();
        for (Knot joined = main; loose.remove(joined) && !loose.isEmpty(); ) {
            for (Knot holder : joined.subtree()) {
                Vector3dc end = Space.mean(holder.skin(), holder.at()).mul(2).sub(holder.at());
                for (Knot tree : loose) {
                    double gap =
                            holder.isProp() ? Double.MAX_VALUE : Space.distanceToSegment(tree.at(), holder.at(), end);
                    if (gap < gaps.getOrDefault(tree, Double.POSITIVE_INFINITY)) {
                        gaps.put(tree, gap);
                        holders.put(tree, holder);
                    }
                }
            }
            joined = Collections.min(loose, Comparator.comparingDouble(tree -> gaps.getOrDefault(tree, 0.0)));
            holders.getOrDefault(joined, main).adopt(joined);
        }
        return main;
    }
}
