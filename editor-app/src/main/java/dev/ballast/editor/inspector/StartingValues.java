package dev.ballast.editor.inspector;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Pose;
import dev.ballast.project.Layers;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Lookup;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Works out what a left-out key amounts to for one entity, so that setting it starts from there and moves nothing. */
public final class StartingValues {
    private final Blueprint blueprint;
    private final Scene scene;
    private final Entity entity;

    private StartingValues(Blueprint blueprint, Entity entity) {
        this.blueprint = blueprint;
        this.scene = blueprint.scene();
        this.entity = entity;
    }

    /** Returns the {@link Data} to start from: what the key amounts to now, such as the centre of mass that the colliders give, or else a useful value. */
    public static Object of(Blueprint blueprint, String entityId, Property<?> property) {
        return blueprint
                .scene()
                .find(entityId)
                .flatMap(entity -> new StartingValues(blueprint, entity).writtenOut(property))
                .filter(entity -> entity.find(property).isPresent())
                .flatMap(entity -> entity.component(property.component()))
                .map(values -> values.data(property))
                .orElseGet(property::defaultData);
    }

    private Optional<Entity> writtenOut(Property<?> property) {
        Optional<BodyPlan> body = blueprint.body(entity.id());
        Map<Property<?>, Supplier<Optional<Entity>>> rules = Map.of(
                RigidBody.DENSITY,
                () -> body.map(this::withDensity),
                RigidBody.CENTER_OF_MASS,
                () -> body.map(this::withCenterOfMass),
                RigidBody.INERTIA,
                () -> body.map(this::withInertia),
                Collider.COLLIDES_WITH,
                this::withAllowedLayers,
                Joint.ANCHOR1,
                () -> named(Joint.BODY1).map(this::withAnchor1),
                Joint.ANCHOR2,
                () -> blueprint.joint(entity.id()).map(this::withAnchor2),
                Joint.REST_ROTATION,
                () -> named(Joint.BODY2).map(this::withRestRotation),
                Joint.LIMITS,
                () -> Optional.of(entity.with(Joint.LIMITS, limits())));
        return rules.getOrDefault(property, () -> asDeclared(property)).get();
    }

    private <T> Optional<Entity> asDeclared(Property<T> property) {
        Optional<Lookup<T>> start = property.start();
        try {
            return start.isEmpty()
                    ? Optional.empty()
                    : Optional.of(entity.with(
                            property,
                            start.get()
                                    .about(
                                            entity.id(),
                                            scene,
                                            blueprint.project().assets())));
        } catch (IOException e) {
            // That is a problem of the scene already, and the default will do.
            return Optional.empty();
        }
    }

    private Optional<String> named(Property<String> end) {
        return entity.find(end).filter(scene::contains);
    }

    private Entity withDensity(BodyPlan body) {
        double volume = body.colliders().stream()
                .filter(collider -> !collider.isSensor())
                .mapToDouble(collider -> collider.volume(body.dimension()))
                .sum();
        return entity.with(RigidBody.DENSITY, Data.tidy(body.mass().mass() / volume));
    }

    private Entity withCenterOfMass(BodyPlan body) {
        return entity.with(
                RigidBody.CENTER_OF_MASS,
                inSpaceOf(entity.id(), body.pose().transform(body.mass().frame().position())));
    }

    /** The key holds moments about the body's own axes, which need not be its principal ones. */
    private Entity withInertia(BodyPlan body) {
        Matrix3d turn = new Matrix3d().set(body.mass().frame().rotation());
        Matrix3d tensor = new Matrix3d(turn).scale(body.mass().inertia()).mul(turn.transpose());
        return entity.with(RigidBody.INERTIA, tidy(new Vector3d(tensor.m00, tensor.m11, tensor.m22)));
    }

    private Optional<Entity> withAllowedLayers() {
        Layers layers = blueprint.settings().layers();
        int own = entity.get(Collider.LAYERS).stream()
                .flatMapToInt(layer -> layers.find(layer).stream())
                .map(layer -> 1 << layer)
                .reduce(0, (a, b) -> a | b);
        return Optional.of(entity.with(Collider.COLLIDES_WITH, layers.namesOf(layers.allowedFor(own))));
    }

    private Entity withAnchor1(String body1) {
        return entity.with(
                Joint.ANCHOR1, inSpaceOf(body1, blueprint.worldPose(entity.id()).position()));
    }

    private Entity withAnchor2(JointPlan joint) {
        Vector3dc anchor = blueprint
                .body(joint.body2())
                .orElseThrow()
                .pose()
                .transform(joint.frame2().position());
        return entity.with(Joint.ANCHOR2, inSpaceOf(entity.get(Joint.BODY2), anchor));
    }

    private Entity withRestRotation(String body2) {
        Pose base = named(Joint.BODY1).map(blueprint::worldPose).orElse(Pose.IDENTITY);
        return entity.with(
                Joint.REST_ROTATION,
                base.inverse().mul(blueprint.worldPose(body2)).rotation());
    }

    /** No limits can say "none", so these are useful ones that hold the joint as it stands: a rod becomes a rope. */
    private Interval limits() {
        return switch (entity.get(Joint.KIND)) {
            case REVOLUTE -> new Interval(-Math.PI / 2, Math.PI / 2);
            case DISTANCE ->
                new Interval(
                        0,
                        blueprint
                                .joint(entity.id())
                                .map(joint -> Data.tidy(joint.distance().max()))
                                .orElse(1.0));
            default -> new Interval(-1, 1);
        };
    }

    private Vector3dc inSpaceOf(String id, Vector3dc world) {
        return tidy(scene.worldMatrix(id).invertAffine(new Matrix4d()).transformPosition(world, new Vector3d()));
    }

    private static Vector3dc tidy(Vector3dc vector) {
        return new Vector3d(Data.tidy(vector.x()), Data.tidy(vector.y()), Data.tidy(vector.z()));
    }
}
