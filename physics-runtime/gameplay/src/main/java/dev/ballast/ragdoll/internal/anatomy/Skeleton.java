package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.formats.model.Model;
import dev.ballast.formats.model.ModelNode;
import dev.ballast.ragdoll.internal.anatomy.NodeName.Meaning;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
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
        List<NodeName> names =
                nodes.stream().map(node -> new NodeName(node.name())).toList();
        int[] below = new int[nodes.size()];
        int[] fleshyChildren = new int[nodes.size()];
        BitSet needed = new BitSet();
        Extent whole = new Extent();
        for (int node = nodes.size() - 1; node >= 0; node--) {
            int parent = nodes.get(node).parent();
            below[node] += flesh.pointsOf(node).size();
            needed.set(node, needed.get(node) || flesh.isMovedBy(node) || below[node] > 0);
            whole.add(flesh.extentOf(node).in(space));
            if (parent != ModelNode.NO_PARENT && needed.get(node)) {
                needed.set(parent);
                below[parent] += below[node];
                fleshyChildren[parent]++;
            }
        }
        Set<Integer> joints = model.surfaces().stream()
                .flatMap(surface -> surface.skin().stream())
                .flatMap(skin -> skin.nodes().boxed())
                .collect(Collectors.toSet());
        List<Matrix4d> rest = model.restPose();
        List<Knot> roots = new ArrayList<>();
        Map<Integer, Knot> nearest = new HashMap<>();
        for (int node = needed.nextSetBit(0); node >= 0; node = needed.nextSetBit(node + 1)) {
            Knot above = nearest.get(nodes.get(node).parent());
            NodeName name = names.get(node);
            Vector3d at = space.transformPosition(rest.get(node).getTranslation(new Vector3d()));
            int own = flesh.pointsOf(node).size();
            boolean control = !flesh.isMovedBy(node) && (name.isControl() || !joints.contains(node));
            boolean carrier = above == null
                    && own < Flesh.POINTS / 200
                    && fleshyChildren[node] > 0
                    && below[node] > own
                    && !(isWithin(at, whole)
                            && (fleshyChildren[node] > 1 || own > 0 || !name.means(Meaning.NONE))
                            && below[node] > 0)
                    && (below[node] > Flesh.POINTS / 2 || !flesh.isMovedBy(node));
            if ((own == 0 && control) || carrier) {
                nearest.put(node, above);
                continue;
            }
            boolean prop = (above != null && above.isProp())
                    || (name.isProp() && name.means(Meaning.NONE) && below[node] < Flesh.POINTS * 0.45);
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

    private Knot knotOf(int node, NodeName name, Vector3dc at, boolean prop) {
        List<Vector3dc> skin = flesh.pointsOf(node).stream()
                .<Vector3dc>map(point -> space.transformPosition(point, new Vector3d()))
                .toList();
        return new Knot(node, name, at, skin, flesh.extentOf(node).in(space), prop);
    }

    private static boolean isWithin(Vector3dc point, Extent extent) {
        Vector3d off = extent.centre().sub(point).absolute().div(extent.size());
        return off.get(off.maxComponent()) < 0.45;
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
