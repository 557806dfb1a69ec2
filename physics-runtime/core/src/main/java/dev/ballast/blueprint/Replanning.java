package dev.ballast.blueprint;

import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.MassProperties;
import dev.ballast.project.Layers;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.VersionedMap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/** One update of the plans. It visits the entities that changed, then their bodies, then the entities that name them. */
final class Replanning {
    private final Scene before;
    private final Scene scene;
    private final Project project;
    private final Placement.Finder placements;
    private final Layers layers;
    private final ColliderPlanner colliderPlanner;
    private final Set<String> staleBodies = new LinkedHashSet<>();
    private VersionedMap<Plans.Part> parts;
    private VersionedMap<BodyPlan> bodies;
    private VersionedMap<JointPlan> joints;
    private PMap<String, PSet<String>> referrers;
    private PMap<String, Plans.Findings> findings;

    Replanning(Plans plans, Scene before, Scene scene, Project project, ShapeCache cache) {
        this.before = before;
        this.scene = scene;
        this.project = project;
        placements = new Placement.Finder(scene);
        layers = project.settings().overriddenBy(scene).layers();
        colliderPlanner = new ColliderPlanner(project.assets(), cache, layers);
        parts = plans.parts();
        bodies = plans.bodies();
        joints = plans.joints();
        referrers = plans.referrers();
        findings = plans.findings();
    }

    /** Plans what changed, and also every collider where the layers mean something new. */
    Plans run(boolean layersChanged) {
        Set<String> stale = staleEntities();
        if (layersChanged) {
            scene.entities().stream()
                    .filter(entity -> entity.has(Collider.COMPONENT))
                    .forEach(entity -> stale.add(entity.id()));
        }
        stale.forEach(this::planEntity);
        staleBodies.forEach(this::planBody);
        Set<String> linked = new LinkedHashSet<>(stale);
        stale.forEach(id -> linked.addAll(referrers.getOrDefault(id, HashTreePSet.empty())));
        JointPlanner jointPlanner = new JointPlanner(
                scene, placements, id -> Optional.ofNullable(parts.get(id)).map(part -> bodies.get(part.body())));
        linked.forEach(id -> planLinks(id, jointPlanner));
        return new Plans(parts, bodies, joints, referrers, findings);
    }

    private Set<String> staleEntities() {
        Set<String> changed = scene.entitiesDifferingFrom(before);
        Set<String> stale = new LinkedHashSet<>();
        for (String id : changed) {
            if (!stale.contains(id) && changesThoseBelow(id)) {
                scene.subtree(id).forEach(below -> stale.add(below.id()));
            }
        }
        stale.addAll(changed);
        return stale;
    }

    private boolean changesThoseBelow(String id) {
        if (!scene.contains(id)) {
            return false;
        }
        return !before.contains(id)
                || !before.parent(id).equals(scene.parent(id))
                || !inherited(before.entity(id)).equals(inherited(scene.entity(id)));
    }

    private static List<Object> inherited(Entity entity) {
        return List.of(
                entity.without(Entity.NAME).ownKeys(),
                entity.component(RigidBody.COMPONENT.name()),
                entity.has(Space2d.COMPONENT));
    }

    private void planEntity(String id) {
        List<Problem> problems = new ArrayList<>();
        Plans.Part part = scene.contains(id) ? partOf(scene.entity(id), problems) : null;
        Stream.of(parts.get(id), part).filter(Objects::nonNull).forEach(each -> staleBodies.add(each.body()));
        parts = parts.with(id, part);
        record(id, Plans.Stage.ENTITY, problems);
    }

    private Plans.@Nullable Part partOf(Entity entity, List<Problem> problems) {
        Placement place = placements.of(entity.id());
        problems.addAll(EntityCheck.problemsOf(entity, scene, place.dimension(), project, layers));
        if (!place.sound() || (place.body() == null && !entity.has(Collider.COMPONENT))) {
            return null;
        }
        String body = Objects.requireNonNullElse(place.body(), entity.id());
        if (place.body() != null && !EntityCheck.isSound(scene.entity(body), RigidBody.COMPONENT, place.dimension())) {
            return null;
        }
        if (!place.isWithinReach() || !placements.of(body).isWithinReach()) {
            problems.add(Problem.error(
                    "It is more than 20,000 km from the origin. Check its position and the scales above it."));
            return null;
        }
        ColliderPlan collider = null;
        if (EntityCheck.isSound(entity, Collider.COMPONENT, place.dimension())) {
            try {
                collider = colliderPlanner.plan(
                        entity, place, placements.of(body).pose(), typeOf(body) == BodyType.DYNAMIC, problems::add);
            } catch (Mistake mistake) {
                problems.add(mistake.asProblem());
            }
        }
        return place.body() == null && collider == null ? null : new Plans.Part(body, collider);
    }

    private BodyType typeOf(String body) {
        return placements.of(body).body() == null
                ? BodyType.STATIC
                : scene.entity(body).get(RigidBody.TYPE);
    }

    private void planBody(String id) {
        List<Problem> problems = new ArrayList<>();
        BodyPlan body = null;
        if (belongsTo(id, id)) {
            Placement place = placements.of(id);
            Component none = Component.named(RigidBody.COMPONENT.name());
            Component settings = place.body() == null
                    ? none
                    : scene.entity(id).component(none.name()).orElseThrow();
            List<ColliderPlan> colliders = new ArrayList<>();
            collectColliders(id, id, colliders);
            MassProperties mass = MassPlanner.plan(settings, place, colliders, problems::add);
            body = new PlannedBody(
                    id, typeOf(id), place.dimension(), place.pose(), List.copyOf(colliders), mass, settings);
        }
        if (!Objects.equals(body, bodies.get(id))) {
            bodies = bodies.with(id, body);
        }
        record(id, Plans.Stage.BODY, problems);
    }

    private void collectColliders(String body, String id, List<ColliderPlan> into) {
        Plans.Part part = parts.get(id);
        if (part == null || !part.body().equals(body)) {
            return;
        }
        if (part.collider() != null) {
            into.add(part.collider());
        }
        scene.children(id).forEach(child -> collectColliders(body, child, into));
    }

    private boolean belongsTo(String id, String body) {
        Plans.Part part = parts.get(id);
        return part != null && part.body().equals(body);
    }

    /** Plans what an entity says about others: its joint, and the entities that its collider ignores. */
    private void planLinks(String id, JointPlanner planner) {
        before.find(id).ifPresent(old -> namedBy(old).forEach(target -> updateReferrers(target, ids -> ids.minus(id))));
        List<Problem> problems = new ArrayList<>();
        JointPlan joint = null;
        Entity entity = scene.find(id).orElse(null);
        if (entity != null) {
            namedBy(entity).forEach(target -> updateReferrers(target, ids -> ids.plus(id)));
            ignoredBy(entity)
                    .filter(other -> !belongsTo(other, other)
                            && Stream.ofNullable(parts.get(other)).allMatch(part -> part.collider() == null))
                    .forEach(other -> problems.add(ignoresNobody(id, other)));
            joint = jointOf(entity, planner, problems);
        }
        if (!Objects.equals(joint, joints.get(id))) {
            joints = joints.with(id, joint);
        }
        record(id, Plans.Stage.LINKS, problems);
    }

    private static Problem ignoresNobody(String id, String other) {
        return Problem.warning("It ignores " + Data.describe(other)
                        + ", which is no collider or body in the scene. Remove it from the list.")
                .about("Ignore lists that name nobody")
                .withFix(Fix.of(
                        "Take it off the list",
                        id,
                        entity -> entity.with(
                                Collider.IGNORE,
                                ignoredBy(entity)
                                        .filter(each -> !each.equals(other))
                                        .toList())));
    }

    private @Nullable JointPlan jointOf(Entity entity, JointPlanner planner, List<Problem> problems) {
        Placement place = placements.of(entity.id());
        try {
            return place.sound() && EntityCheck.isSound(entity, Joint.COMPONENT, place.dimension())
                    ? planner.plan(entity, problems::add)
                    : null;
        } catch (Mistake mistake) {
            problems.add(mistake.asProblem());
            return null;
        }
    }

    private static Stream<String> namedBy(Entity entity) {
        return Stream.concat(
                Stream.of(Joint.BODY1, Joint.BODY2).flatMap(key -> entity.find(key).stream()), ignoredBy(entity));
    }

    /** An empty entry is one that has been added and not yet picked. */
    private static Stream<String> ignoredBy(Entity entity) {
        return entity.find(Collider.IGNORE).stream().flatMap(List::stream).filter(id -> !id.isEmpty());
    }

    private void updateReferrers(String target, UnaryOperator<PSet<String>> change) {
        PSet<String> ids = change.apply(referrers.getOrDefault(target, HashTreePSet.empty()));
        referrers = ids.isEmpty() ? referrers.minus(target) : referrers.plus(target, ids);
    }

    private void record(String id, Plans.Stage stage, List<Problem> problems) {
        Plans.Findings updated = findings.getOrDefault(id, Plans.Findings.NONE)
                .with(stage, problems.stream().map(problem -> problem.on(id)).toList());
        findings = updated.byStage().isEmpty() ? findings.minus(id) : findings.plus(id, updated);
    }
}
