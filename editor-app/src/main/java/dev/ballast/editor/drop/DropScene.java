package dev.ballast.editor.drop;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.SixDof;
import dev.ballast.component.Space2d;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Axes;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The scene that a drop simulates: the selected props are dynamic and calm, and all else is fixed. */
final class DropScene {
    private static final double WOOD_DENSITY = 600;
    /** Enough to stop a ball rolling for ever, and too little to be seen in a fall. */
    private static final double SPIN_DAMPING = 1.5;

    private static final Set<String> PHYSICS = Stream.of(
                    RigidBody.COMPONENT, Collider.COMPONENT, Joint.COMPONENT, Space2d.COMPONENT)
            .map(ComponentType::name)
            .collect(Collectors.toUnmodifiableSet());

    private DropScene() {}

    /** Returns the entities that fall, each as one body: selected bodies, the bodies of selected parts, and selected scenery. */
    static Set<String> propsOf(Blueprint blueprint, Selection selection) {
        Scene scene = blueprint.scene();
        Set<String> aboveSelected = selection.ids().stream()
                .flatMap(id -> scene.parent(id).stream())
                .flatMap(parent -> scene.path(parent).stream())
                .collect(Collectors.toSet());
        Set<String> props = new LinkedHashSet<>();
        selection.topmostIn(scene).forEach(id -> collect(scene, id, aboveSelected, props));
        props.removeIf(id ->
                scene.path(id).stream().anyMatch(step -> scene.entity(step).get(EditorFlags.LOCKED)));
        return props;
    }

    /** Returns a scene of physics alone, in which generated entities are ordinary ones. */
    static Scene of(Scene scene, Set<String> props) {
        Scene result = Scene.empty().withSettings(scene.settings());
        for (Entity entity : scene.entities()) {
            Entity copy = Entity.of(entity.id()).with(entity.ownKeys());
            for (Component component : entity.components()) {
                copy = PHYSICS.contains(component.name()) ? copy.with(component) : copy;
            }
            if (isOnlyAModel(scene, entity) && scene.path(entity.id()).stream().anyMatch(props::contains)) {
                copy = copy.with(Collider.SHAPE, ShapeKind.HULL).with(Collider.MESH, entity.get(Visual.MESH));
            }
            copy = props.contains(entity.id()) ? falling(copy, Placing.canTurn(scene, entity.id())) : fixed(copy);
            result = result.add(calm(copy), scene.parent(entity.id()).orElse(null));
        }
        return result;
    }

    private static void collect(Scene scene, String id, Set<String> aboveSelected, Set<String> props) {
        Entity entity = scene.entity(id);
        Optional<String> body = bodyOf(scene, id);
        boolean folder = !isSolid(scene, entity)
                && (aboveSelected.contains(id)
                        || scene.subtree(id).stream().anyMatch(below -> below.has(Space2d.COMPONENT)));
        if (body.isEmpty() && folder) {
            scene.children(id).forEach(child -> collect(scene, child, aboveSelected, props));
            return;
        }
        for (Entity part : scene.subtree(id)) {
            if (isSolid(scene, part) || part.has(RigidBody.COMPONENT)) {
                props.add(bodyOf(scene, part.id()).orElse(id));
            }
        }
    }

    private static Optional<String> bodyOf(Scene scene, String id) {
        return scene.path(id).stream()
                .filter(step -> scene.entity(step).has(RigidBody.COMPONENT))
                .reduce((above, nearer) -> nearer);
    }

    private static boolean isSolid(Scene scene, Entity entity) {
        return entity.has(Collider.COMPONENT) || isOnlyAModel(scene, entity);
    }

    /** A model on a body that has colliders elsewhere is only its look. */
    private static boolean isOnlyAModel(Scene scene, Entity entity) {
        return !entity.get(Visual.MESH).isEmpty()
                && scene.subtree(bodyOf(scene, entity.id()).orElse(entity.id())).stream()
                        .noneMatch(part -> part.has(Collider.COMPONENT));
    }

    private static Entity falling(Entity prop, boolean canTurn) {
        Entity body = isDynamic(prop)
                ? prop
                : prop.withoutComponent(RigidBody.COMPONENT.name()).with(RigidBody.DENSITY, WOOD_DENSITY);
        return (canTurn ? body : body.with(RigidBody.LOCK_ROTATION, Axes.ALL))
                .without(RigidBody.LINEAR_VELOCITY)
                .without(RigidBody.ANGULAR_VELOCITY)
                .without(RigidBody.GRAVITY_SCALE)
                .without(RigidBody.CAN_SLEEP)
                .without(RigidBody.LINEAR_DAMPING)
                .with(RigidBody.ANGULAR_DAMPING, SPIN_DAMPING)
                .with(RigidBody.CCD, true);
    }

    private static Entity fixed(Entity entity) {
        // In play, a dynamic body's mesh is its hull, and props should not be left inside that.
        boolean asHull = isDynamic(entity) && entity.get(Collider.SHAPE) == ShapeKind.MESH;
        Entity shaped = asHull ? entity.with(Collider.SHAPE, ShapeKind.HULL) : entity;
        return entity.has(RigidBody.COMPONENT) ? shaped.with(RigidBody.TYPE, BodyType.STATIC) : entity;
    }

    /** Nothing bounces, breaks or drives off. Springs and servos stay, as they decide where things rest. */
    private static Entity calm(Entity entity) {
        Entity calm = entity.without(Collider.RESTITUTION)
                .without(Joint.BREAK_FORCE)
                .without(Joint.BREAK_TORQUE)
                .without(SixDof.LINEAR_DRIVES.speed())
                .without(SixDof.ANGULAR_DRIVES.speed());
        return entity.find(Joint.MOTOR_TARGET).isPresent() ? calm : calm.without(Joint.MOTOR_SPEED);
    }

    private static boolean isDynamic(Entity entity) {
        return entity.has(RigidBody.COMPONENT) && entity.get(RigidBody.TYPE) == BodyType.DYNAMIC;
    }
}
