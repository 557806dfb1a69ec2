package dev.ballast.formats.internal.nodes;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Tidy;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Gives entities their joints, once all bodies and colliders are there. */
final class Joints {
    private static final double SAME = 1e-5;

    /** One of a joint's two frames, and the body that it is on; none for the fixed world. */
    private record End(Node frame, Optional<Node> body) {}

    private final Draft draft;
    private final NodeTree tree;
    private @Nullable Blueprint bodies;

    Joints(Draft draft, NodeTree tree) {
        this.draft = draft;
        this.tree = tree;
    }

    /** OMI's first form names two bodies, and has both frames at the joint's own node. */
    void add(Node node, Dialect dialect) {
        Part joint = dialect.jointOf(node.json());
        Part tables = dialect.jointTablesOf(tree.file());
        Consumer<String> note = sentence -> draft.notes().add(sentence, node.name());
        boolean early = joint.has("nodeA");
        Node other = tree.namedBy(joint.get(early ? "nodeB" : "connectedNode"));
        End first = new End(node, bodyOf(early ? tree.namedBy(joint.get("nodeA")) : node));
        End second = new End(early ? node : other, bodyOf(other));
        if (first.body().equals(second.body()) || !draft.scene().contains(other.id())) {
            note.accept("Joints with both ends on one body, or with an end outside the scene, were left out.");
            return;
        }
        Freedoms freedoms = new Freedoms(dialect, note);
        if (early) {
            joint.get("constraints")
                    .items()
                    .forEach(index -> freedoms.limit(tables.get("constraints").namedBy(index)));
        } else {
            Part settings = tables.get("physicsJoints").namedBy(joint.get("joint"));
            settings.get("limits").items().forEach(freedoms::limit);
            settings.get("drives")
                    .items()
                    .forEach(drive -> freedoms.drive(drive, axis -> effectiveMass(first, second, axis)));
        }
        Component keys = JointKeys.of(freedoms, note)
                .with(Joint.COLLIDE_CONNECTED, joint.get("enableCollision").flag());
        // A slider's axis belongs to its first end. On a small body far along a fixed rail, solvers let it sag.
        boolean railIsSecond = keys.get(Joint.KIND) == JointKind.PRISMATIC
                && first.body().isPresent()
                && second.body().filter(this::isFixed).isPresent();
        if (second.body().isPresent() && !railIsSecond) {
            draft.update(node.id(), entity -> between(entity.with(keys), first, second));
        } else if (keys.get(Joint.KIND) == JointKind.SIX_DOF) {
            // Its axes belong to the first end, so the ends cannot change places, and the world needs a body.
            draft.update(other.id(), entity -> entity.with(RigidBody.TYPE, BodyType.STATIC));
            draft.update(
                    node.id(),
                    entity -> between(entity.with(keys), first, new End(second.frame(), Optional.of(other))));
        } else {
            Entity hook = Entity.of(draft.claim(node.id() + " Joint")).with(Entity.NAME, node.name() + " Joint");
            draft.add(
                    between(hook.with(JointKeys.reversed(keys)), second, first),
                    second.frame().id());
        }
    }

    private boolean isFixed(Node body) {
        Entity entity = draft.scene().entity(body.id());
        return !entity.has(RigidBody.COMPONENT) || entity.get(RigidBody.TYPE) == BodyType.STATIC;
    }

    /** Scenery counts as a body, so that the joint keeps what hangs from it from colliding with it. */
    private Optional<Node> bodyOf(Node frame) {
        return Stream.of(RigidBody.COMPONENT, Collider.COMPONENT)
                .flatMap(type -> frame.upward()
                        .filter(step -> draft.scene()
                                .find(step.id())
                                .filter(entity -> entity.has(type)
                                        && (type == RigidBody.COMPONENT || !entity.get(Collider.SENSOR)))
                                .isPresent())
                        .limit(1))
                .findFirst();
    }

    /** The entity stands at the first frame. What the second frame has apart from that, the joint pulls together. */
    private static Entity between(Entity start, End first, End second) {
        Node body = second.body().orElseThrow();
        Pose from = first.frame().pose();
        Pose to = second.frame().pose();
        boolean distance = start.get(Joint.KIND) == JointKind.DISTANCE;
        Entity joint = first.body()
                .map(holder -> start.with(Joint.BODY1, holder.id()))
                .orElse(start)
                .with(Joint.BODY2, body.id());
        if (distance || from.position().distance(to.position()) > SAME) {
            joint = joint.with(Joint.ANCHOR2, body.toLocal(to.position()));
        }
        Quaterniond closing = from.mul(to.inverse()).rotation().normalize(new Quaterniond());
        if (distance || Rotations.toVector(closing).length() < SAME) {
            return joint;
        }
        Quaterniond atRest = closing.mul(body.pose().rotation())
                .premul(first.body()
                        .map(Node::pose)
                        .orElse(Pose.IDENTITY)
                        .inverse()
                        .rotation());
        return Tidy.turned(joint, Joint.REST_ROTATION, atRest);
    }

    /** Returns the mass, or the moment about the anchor, that a drive on an axis of the first frame has to move. */
    private double effectiveMass(End first, End second, int axis) {
        if (bodies == null) {
            bodies = Blueprint.of(draft.scene(), Project.defaults().withAssets(draft.assets()));
        }
        Blueprint known = bodies;
        Pose frame = first.frame().pose();
        Vector3d along = frame.rotate(new Vector3d().setComponent(axis % 3, 1));
        double ease = Stream.of(first, second)
                .flatMap(end -> end.body().flatMap(node -> known.body(node.id())).stream())
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .mapToDouble(body ->
                        1 / (axis < Freedoms.ANGULAR ? body.mass().mass() : body.momentAbout(frame.position(), along)))
                .sum();
        return ease == 0 ? 1 : 1 / ease;
    }
}
