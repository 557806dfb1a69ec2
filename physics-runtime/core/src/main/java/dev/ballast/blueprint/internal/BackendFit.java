package dev.ballast.blueprint.internal;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Capability;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Shape;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What of a blueprint one backend can be given, and what the user is told about the rest. */
public final class BackendFit {
    private static final Map<Class<? extends Shape>, Capability> SHAPES = Map.of(
            Shape.Box.class,
            Capability.BOX,
            Shape.Sphere.class,
            Capability.SPHERE,
            Shape.Capsule.class,
            Capability.CAPSULE,
            Shape.Cylinder.class,
            Capability.CYLINDER,
            Shape.Hull.class,
            Capability.HULL,
            Shape.Mesh.class,
            Capability.MESH,
            Shape.Polygon.class,
            Capability.POLYGON,
            Shape.Chain.class,
            Capability.CHAIN);

    private static final Set<Capability> MADE_UP_FOR = Set.of(Capability.RAYS, Capability.SNAPSHOTS);

    private final BackendManifest manifest;
    private final Set<Capability> capabilities;

    private BackendFit(Backend backend) {
        manifest = backend.manifest();
        capabilities = Set.copyOf(backend.capabilities());
    }

    public static BackendFit of(Backend backend) {
        return new BackendFit(backend);
    }

    public boolean can(Capability capability) {
        return capabilities.contains(capability);
    }

    /** Returns the solid colliders of a body that the backend is given. */
    public List<ColliderPlan> collidersOf(BodyPlan body) {
        return body.colliders().stream()
                .filter(collider -> !collider.isSensor() && can(needs(collider)))
                .limit(can(Capability.COMPOUND) ? Long.MAX_VALUE : 1)
                .toList();
    }

    public boolean accepts(JointPlan joint) {
        return can(needs(joint));
    }

    public boolean lacksNothing() {
        return Capability.of(manifest.dimension()).stream()
                .allMatch(capability -> can(capability) || MADE_UP_FOR.contains(capability));
    }

    public List<Problem> generalProblems(Blueprint blueprint) {
        return can(Capability.CONTACTS)
                ? List.of()
                : List.of(withAbleEngine(
                        Problem.warning(lacks(Capability.CONTACTS, "no collision events fire")),
                        Capability.CONTACTS,
                        blueprint));
    }

    public List<Problem> problemsOf(Entity entity, Blueprint blueprint) {
        List<Problem> problems = new ArrayList<>();
        blueprint.bodyOf(entity.id()).ifPresent(body -> {
            List<ColliderPlan> given = collidersOf(body);
            for (ColliderPlan collider : body.colliders()) {
                if (collider.id().equals(entity.id()) && !collider.isSensor() && !given.contains(collider)) {
                    Capability needed = can(needs(collider)) ? Capability.COMPOUND : needs(collider);
                    problems.add(withAbleEngine(
                            Problem.error(lacks(needed, "this collider is left out")), needed, blueprint));
                }
            }
        });
        blueprint
                .joint(entity.id())
                .filter(joint -> !accepts(joint))
                .ifPresent(joint -> problems.add(withAbleEngine(
                        Problem.error(lacks(needs(joint), "this joint is left out")), needs(joint), blueprint)));
        for (Component values : entity.components()) {
            for (Property<?> property : blueprint
                    .project()
                    .components()
                    .find(values.name())
                    .map(ComponentType::properties)
                    .orElse(List.of())) {
                boolean inUse = values.isSet(property)
                        && !property.isDefault(values.data(property))
                        && property.appliesTo(values, manifest.dimension());
                property.capability()
                        .filter(needed -> inUse && !can(needed))
                        .ifPresent(needed -> problems.add(withAbleEngine(
                                        Problem.warning(lacks(needed, "\"" + property.key() + "\" has no effect")),
                                        needed,
                                        blueprint)
                                .withFix(Fix.of("Reset the setting", entity.id(), old -> old.without(property)))));
            }
        }
        return problems.stream().map(problem -> problem.on(entity.id())).toList();
    }

    /** Offers the installed engine that can do the most, among those that can do this. */
    private Problem withAbleEngine(Problem problem, Capability needed, Blueprint blueprint) {
        return blueprint.project().backends().in(manifest.dimension()).stream()
                .filter(other -> other.capabilities().contains(needed))
                .max(Comparator.comparingInt(other -> other.capabilities().size()))
                .map(Backend::manifest)
                .map(able -> problem.withFix(Fix.of(
                        "Run this scene on " + able.displayName(),
                        scene -> scene.withSettings(
                                scene.settings().with(PhysicsSettings.backend(able.dimension()), able.id())))))
                .orElse(problem);
    }

    private String lacks(Capability capability, String consequence) {
        return capability.label() + " are beyond " + manifest.displayName() + ", so " + consequence
                + ". Choose another engine in Project Settings.";
    }

    private static Capability needs(ColliderPlan collider) {
        return Objects.requireNonNull(SHAPES.get(collider.shape().getClass()));
    }

    private static Capability needs(JointPlan joint) {
        return switch (joint.kind()) {
            case FIXED -> Capability.FIXED_JOINT;
            case SPHERICAL -> Capability.SPHERICAL_JOINT;
            case REVOLUTE -> Capability.REVOLUTE_JOINT;
            case PRISMATIC -> Capability.PRISMATIC_JOINT;
            case SIX_DOF -> Capability.SIX_DOF_JOINT;
            case DISTANCE -> Capability.DISTANCE_JOINT;
        };
    }
}
