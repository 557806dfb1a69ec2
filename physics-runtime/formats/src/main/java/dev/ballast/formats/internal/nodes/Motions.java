package dev.ballast.formats.internal.nodes;

import dev.ballast.backend.BodyType;
import dev.ballast.component.RigidBody;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Tidy;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import java.util.Optional;
import java.util.Set;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gives entities their rigid bodies. */
final class Motions {
    private static final double WATER = 1000;

    /** Stands for an infinite moment beside finite ones. Engines fail where they lie much further apart. */
    private static final double IMMOVABLE = 1e5;

    private final Draft draft;
    private final NodeTree tree;

    Motions(Draft draft, NodeTree tree) {
        this.draft = draft;
        this.tree = tree;
    }

    void add(Node node, Dialect dialect) {
        Part physics = dialect.bodyPartOf(node.json());
        Part motion = physics.get("motion");
        if (motion.exists()) {
            draft.update(
                    node.id(),
                    entity -> dialect == Dialect.KHR ? khr(entity, motion, node) : omi(entity, motion, node));
        } else if (physics.has("type")) {
            draft.notes()
                    .add(
                            "Bodies in the OMI form of Godot 4.2 and earlier were left out. Export them with a later Godot.",
                            node.name());
        } else if (dialect == Dialect.OMI
                && physics.has("collider")
                && !Geometry.isIn(physics.get("collider"))
                && !isInBody(node)) {
            draft.update(node.id(), entity -> entity.with(RigidBody.TYPE, BodyType.STATIC));
        }
    }

    private boolean isInBody(Node node) {
        return node.upward().anyMatch(step -> draft.scene().entity(step.id()).has(RigidBody.COMPONENT));
    }

    /** A mass or a moment of 0 is infinite, and velocities are in the node's space. */
    private Entity khr(Entity entity, Part motion, Node node) {
        Optional<Vector3dc> moments = momentsIn(motion);
        boolean immense = motion.has("mass") && motion.get("mass").amount(0) == 0;
        Entity body = withVelocities(entity.with(RigidBody.COMPONENT), motion, node.pose());
        if (motion.get("isKinematic").flag()
                || (immense && moments.map(each -> each.lengthSquared() == 0).orElse(true))) {
            return body.with(RigidBody.TYPE, BodyType.KINEMATIC);
        }
        if (immense) {
            draft.notes().add("Bodies of infinite mass that can turn were locked in place.", node.name());
            body = body.with(RigidBody.LOCK_POSITION, Axes.ALL);
        } else if (!motion.has("mass")) {
            draft.notes().add("Bodies with no mass were given the density of water.", node.name());
            body = body.with(RigidBody.DENSITY, WATER);
        }
        body = dynamic(body, motion);
        return moments.isPresent() ? withInertia(body, moments.get(), motion, node) : body;
    }

    /** A moment of 0 is left to the engine, velocities are in the world, and the centre of mass is the origin unless it is given. */
    private Entity omi(Entity entity, Part motion, Node node) {
        Part type = motion.get("type");
        Entity body = withVelocities(entity.with(RigidBody.COMPONENT), motion, Pose.IDENTITY);
        return switch (type.word("dynamic")) {
            case "static" -> entity.with(RigidBody.TYPE, BodyType.STATIC);
            case "kinematic", "character" -> body.with(RigidBody.TYPE, BodyType.KINEMATIC);
            case "dynamic", "rigid", "vehicle" -> {
                Entity weighed =
                        dynamic(isCentred(node) ? body : body.with(RigidBody.CENTER_OF_MASS, new Vector3d()), motion);
                Optional<Vector3dc> moments = momentsIn(motion).filter(each -> each.lengthSquared() > 0);
                if (moments.filter(each -> each.get(each.minComponent()) == 0).isPresent()) {
                    draft.notes()
                            .add(
                                    "An inertia with a part that is 0 was left out, and comes from the colliders.",
                                    node.name());
                    yield weighed;
                }
                yield moments.map(each -> withInertia(weighed, each, motion, node))
                        .orElse(weighed);
            }
            default -> throw type.wrong("static, kinematic or dynamic");
        };
    }

    /** Tells whether its colliders are surely centred on its origin, so that the centre of mass need not be pinned there. */
    private boolean isCentred(Node body) {
        return tree.subtree(body).stream().allMatch(node -> {
            Part shape = Dialect.OMI.bodyPartOf(node.json()).get("collider").get("shape");
            return !shape.isIndex()
                    || (node.pose().position().distance(body.pose().position()) < 1e-6
                            && Set.of("box", "sphere", "capsule", "cylinder")
                                    .contains(Dialect.OMI
                                            .shapesOf(tree.file())
                                            .namedBy(shape)
                                            .get("type")
                                            .word("")));
        });
    }

    private static Entity dynamic(Entity start, Part motion) {
        double mass = motion.get("mass").amount(0);
        Entity body = (mass > 0
                        ? start.with(RigidBody.MASS, RigidBody.MASS.range().clamp(mass))
                        : start)
                .with(RigidBody.GRAVITY_SCALE, motion.get("gravityFactor").number(1));
        return motion.get("centerOfMass")
                .vector()
                .map(centre -> body.with(RigidBody.CENTER_OF_MASS, Tidy.vector(centre)))
                .orElse(body);
    }

    private static Entity withVelocities(Entity body, Part motion, Pose space) {
        Vector3d linear =
                Tidy.vector(space.rotate(motion.get("linearVelocity").vector().orElse(new Vector3d())));
        Vector3d angular = space.rotate(motion.get("angularVelocity").vector().orElse(new Vector3d()));
        return body.with(RigidBody.LINEAR_VELOCITY, linear)
                .with(
                        RigidBody.ANGULAR_VELOCITY,
                        new Vector3d(Tidy.angle(angular.x), Tidy.angle(angular.y), Tidy.angle(angular.z)));
    }

    private static Optional<Vector3dc> momentsIn(Part motion) {
        motion.get("inertiaDiagonal").items().forEach(moment -> moment.amount(0));
        return motion.get("inertiaDiagonal").vector();
    }

    /** Locks are about the world's axes, so they serve for an infinite moment only about an axis that lies along one. */
    private Entity withInertia(Entity body, Vector3dc moments, Part motion, Node node) {
        double largest = moments.get(moments.maxComponent());
        if (largest == 0) {
            return body.with(RigidBody.LOCK_ROTATION, Axes.ALL);
        }
        Quaterniondc axes = motion.get("inertiaOrientation").rotation();
        Vector3d finite = new Vector3d(moments);
        boolean[] locked = new boolean[3];
        for (int axis = 0; axis < 3; axis++) {
            if (moments.get(axis) == 0) {
                Vector3d inWorld = node.pose()
                        .rotate(axes.transform(new Vector3d().setComponent(axis, 1)))
                        .absolute();
                boolean aligned = inWorld.get(inWorld.maxComponent()) > 1 - 1e-6;
                locked[inWorld.maxComponent()] |= aligned;
                finite.setComponent(axis, aligned ? largest : IMMOVABLE * largest);
                draft.notes()
                        .add(
                                aligned
                                        ? "Infinite inertia about an axis became a lock about the world's axis that it starts along."
                                        : "Infinite inertia about a slanted axis became a very large one.",
                                node.name());
            }
        }
        return Tidy.turned(body, RigidBody.INERTIA_ROTATION, axes)
                .with(
                        RigidBody.INERTIA,
                        finite.max(new Vector3d(RigidBody.INERTIA.range().min())))
                .with(RigidBody.LOCK_ROTATION, new Axes(locked[0], locked[1], locked[2]));
    }
}
