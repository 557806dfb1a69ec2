package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Visual;
import dev.ballast.formats.internal.gltf.GlbWriter;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A node for each entity, and the ones that physics adds. None is scaled: tools disagree on scaled shapes, so scale is baked in. */
final class NodeTree {
    /** A node, with its pose in the world, and whether it moves with a body. */
    record Node(int index, Pose pose, @Nullable Node parent, boolean moves) {
        /** Returns the nearest node on or above this one that does not move. */
        Node still() {
            return moves ? Objects.requireNonNull(parent).still() : this;
        }

        int top() {
            return parent == null || parent.parent == null ? index : parent.top();
        }
    }

    static final Node WORLD = new Node(GlbWriter.NO_PARENT, Pose.IDENTITY, null, false);

    private final Output out;
    private final Map<String, Node> byEntity = new HashMap<>();
    /** The entities that are only a joint or a shape, and whose name the node that is made for that has yet to take. */
    private final Set<String> spare = new HashSet<>();

    NodeTree(Output out, Dialect dialect) {
        this.out = out;
        Set<String> shapes = out.colliders().map(ColliderPlan::id).collect(Collectors.toSet());
        Set<String> joints = out.joints().stream().map(JointPlan::id).collect(Collectors.toSet());
        for (Entity entity : out.entities()) {
            String id = entity.id();
            Optional<BodyPlan> body = out.blueprint().body(id);
            boolean bare = out.scene().children(id).isEmpty()
                    && entity.get(Visual.MESH).isEmpty();
            if (body.isPresent()) {
                byEntity.put(id, addBody(body.get(), dialect));
            } else if (bare && (shapes.contains(id) ? dialect.keepsPhysicsApart() : joints.contains(id))) {
                spare.add(id);
            } else {
                byEntity.put(
                        id, add(entity.displayName(), above(id), out.blueprint().worldPose(id)));
            }
        }
    }

    private Node addBody(BodyPlan body, Dialect dialect) {
        Node parent = above(body.id());
        if (parent.moves() && dialect.standsAlone(body)) {
            out.note("Bodies that a moving parent would carry along have been put beside it.", body.id());
            parent = parent.still();
        }
        return add(out.nameOf(body.id()), parent, dialect.poseOf(body), body.type() != BodyType.STATIC);
    }

    Node of(String id) {
        return Objects.requireNonNull(byEntity.get(id), id);
    }

    /** Returns the node of the nearest entity above this one. */
    Node above(String id) {
        return out.scene()
                .parent(id)
                .map(parent -> byEntity.containsKey(parent) ? of(parent) : above(parent))
                .orElse(WORLD);
    }

    /** Returns the name for a node that is added for an entity: the entity's own if no node has that, and else with a role such as "shape". */
    String nameFor(String id, String role) {
        return spare.remove(id) ? out.nameOf(id) : out.nameOf(id) + " " + role;
    }

    Node add(String name, Node parent, Pose inWorld) {
        return add(name, parent, inWorld, false);
    }

    private Node add(String name, Node parent, Pose inWorld, boolean moves) {
        Node node = new Node(out.file().addNode(name, parent.index()), inWorld, parent, moves || parent.moves());
        Pose local = parent.pose().inverse().mul(inWorld);
        Json.put(json(node), "translation", local.position());
        Json.put(json(node), "rotation", local.rotation());
        return node;
    }

    ObjectNode json(Node node) {
        return out.file().node(node.index());
    }

    ObjectNode extension(Node node, String name) {
        return out.file().extension(json(node), name);
    }
}
