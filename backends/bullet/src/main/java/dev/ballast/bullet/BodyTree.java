package dev.ballast.bullet;

import dev.ballast.geometry.Bounds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Finds the bodies along a path. Bullet's own tree lags behind a step or a teleport, and bringing it up to date would
 * change the next step. Bodies that have changed since this tree was built are tried one by one, until that has cost as
 * much as building it anew, so a world that is never searched pays nothing.
 */
final class BodyTree {
    /** About how many bodies can be tried in the time that it takes to put one in the tree. */
    private static final int TRIES_FOR_EACH_BUILT = 300;

    private record Node(Bounds bounds, int body, List<Node> children) {}

    private final BulletBodies bodies;
    private final BitSet present = new BitSet();
    private final BitSet changed = new BitSet();
    private @Nullable Node root;
    private long tries;

    BodyTree(BulletBodies bodies) {
        this.bodies = bodies;
    }

    /** Takes note of a body that has come or moved. */
    void place(BulletBody body) {
        present.set(body.id(), !body.definition().colliders().isEmpty());
        changed.set(body.id(), present.get(body.id()));
    }

    /** Takes note of the bodies, by id, that a solve has moved. */
    void placeAll(BitSet ids) {
        changed.or(ids);
        changed.and(present);
    }

    void remove(BulletBody body) {
        present.clear(body.id());
        changed.clear(body.id());
    }

    /** Visits the bodies that a path may meet. */
    void search(Path path, Consumer<BulletBody> visitor) {
        if (tries > (long) TRIES_FOR_EACH_BUILT * present.cardinality()) {
            rebuild();
        }
        if (root != null) {
            search(root, path, visitor);
        }
        for (int id = changed.nextSetBit(0); id >= 0; id = changed.nextSetBit(id + 1)) {
            tries++;
            BulletBody body = bodies.get(id);
            if (path.meets(body.center(), body.radius())) {
                visitor.accept(body);
            }
        }
    }

    private void search(Node node, Path path, Consumer<BulletBody> visitor) {
        if (path.through(node.bounds) == null) {
            return;
        }
        for (Node child : node.children) {
            search(child, path, visitor);
        }
        if (node.children.isEmpty() && present.get(node.body) && !changed.get(node.body)) {
            visitor.accept(bodies.get(node.body));
        }
    }

    private void rebuild() {
        List<Node> leaves = new ArrayList<>();
        present.stream().forEach(id -> leaves.add(new Node(bodies.get(id).bounds(), id, List.of())));
        root = leaves.isEmpty() ? null : join(leaves);
        changed.clear();
        tries = 0;
    }

    private static Node join(List<Node> leaves) {
        if (leaves.size() == 1) {
            return leaves.get(0);
        }
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Node leaf : leaves) {
            low.min(leaf.bounds.min());
            high.max(leaf.bounds.min());
        }
        int axis = high.sub(low).maxComponent();
        leaves.sort(Comparator.comparingDouble(leaf -> leaf.bounds.min().get(axis)));
        Node left = join(leaves.subList(0, leaves.size() / 2));
        Node right = join(leaves.subList(leaves.size() / 2, leaves.size()));
        return new Node(left.bounds.union(right.bounds), -1, List.of(left, right));
    }
}
