package dev.ballast.editor.viewport.solid;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.Visual;
import dev.ballast.debug.DebugScene;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The solids of a scene, kept up to date at the cost of what changed. */
public final class Solids {
    /** What an update did. Added solids are among the moved ones too. */
    public record Changes(List<Solid> added, List<Solid> moved, List<Solid> removed) {}

    private final Map<String, List<Solid>> byBody = new LinkedHashMap<>();
    private DebugScene shown;
    private boolean flatView;

    /** Starts with no solids. */
    public Solids(Project project) {
        shown = DebugScene.of(Blueprint.of(Scene.empty(), project));
    }

    /** Does the slow part of picking on a big mesh, so that another thread can do it beforehand. */
    public static void prepare(TriangleMesh mesh) {
        TriangleTree.of(mesh);
    }

    public DebugScene shown() {
        return shown;
    }

    public Stream<Solid> all() {
        return byBody.values().stream().flatMap(List::stream);
    }

    /** Returns the solids of these entities, and of all below them. */
    public List<Solid> below(List<String> entities) {
        Scene scene = shown.blueprint().scene();
        Set<String> ids = entities.stream()
                .filter(scene::contains)
                .flatMap(id -> scene.subtree(id).stream())
                .map(Entity::id)
                .collect(Collectors.toSet());
        return ids.isEmpty()
                ? List.of()
                : all().filter(solid -> ids.contains(solid.look().entity())).toList();
    }

    /** Makes the 3D world see-through for the 2D view, or solid again. */
    public Changes setFlatView(boolean flat) {
        Changes changes = new Changes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        if (flat != flatView) {
            flatView = flat;
            List.copyOf(byBody.keySet()).forEach(id -> rebuild(id, changes));
        }
        return changes;
    }

    public Changes update(DebugScene next) {
        Changes changes = new Changes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        DebugScene previous = shown;
        shown = next;
        Set<String> edited = restripped(previous, next);
        if (next.blueprint() != previous.blueprint()) {
            edited.addAll(next.blueprint().bodiesDifferingFrom(previous.blueprint()));
            edited.addAll(recoloured(previous.blueprint().scene(), next.blueprint()));
        }
        edited.forEach(id -> rebuild(id, changes));
        if (next.frame().isPresent() && previous.frame().isPresent()) {
            next.frame()
                    .get()
                    .forEachChangedSince(
                            previous.frame().get(),
                            (id, state) -> next.blueprint().body(id).ifPresent(body -> place(body, changes)));
        } else if (next.frame().isPresent() || previous.frame().isPresent()) {
            next.blueprint().bodies().forEach(body -> place(body, changes));
        }
        return changes;
    }

    /** Returns the bodies of which a part has been stripped or restored. */
    private static Set<String> restripped(DebugScene before, DebugScene after) {
        return Stream.of(before, after)
                .flatMap(moment -> moment.frame().stream())
                .flatMap(frame -> frame.stripped().stream())
                .filter(id -> before.isStripped(id) != after.isStripped(id)
                        && after.blueprint().scene().contains(id))
                .flatMap(id -> after.blueprint().bodyOf(id).stream())
                .map(BodyPlan::id)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static List<String> recoloured(Scene before, Blueprint blueprint) {
        Scene after = blueprint.scene();
        return after.entitiesDifferingFrom(before).stream()
                .filter(id -> after.contains(id) && before.contains(id))
                .filter(id -> !chosenColor(before, id).equals(chosenColor(after, id)))
                .flatMap(id -> after.subtree(id).stream())
                .flatMap(entity -> blueprint.bodyOf(entity.id()).stream())
                .map(BodyPlan::id)
                .toList();
    }

    private void rebuild(String id, Changes changes) {
        Optional<BodyPlan> body = shown.blueprint().body(id);
        List<Solid> old = byBody.getOrDefault(id, List.of());
        List<Solid.Look> looks = body.map(this::looksOf).orElse(List.of());
        if (!looks.equals(old.stream().map(Solid::look).toList())) {
            List<Solid> fresh = looks.stream().map(Solid::new).toList();
            changes.removed().addAll(old);
            changes.added().addAll(fresh);
            byBody.compute(id, (key, unused) -> fresh.isEmpty() ? null : fresh);
        }
        body.ifPresent(plan -> place(plan, changes));
    }

    private void place(BodyPlan body, Changes changes) {
        Pose bodyPose = shown.poseOf(body);
        List<Solid> solids = byBody.getOrDefault(body.id(), List.of());
        for (int i = 0; i < solids.size(); i++) {
            solids.get(i).moveTo(bodyPose.mul(body.colliders().get(i).pose()));
            changes.moved().add(solids.get(i));
        }
    }

    private List<Solid.Look> looksOf(BodyPlan body) {
        int byType = switch (body.type()) {
            case STATIC -> 0x8a909b;
            case KINEMATIC -> 0x9580c8;
            case DYNAMIC -> 0xd6a566;
        };
        return body.colliders().stream()
                .map(collider -> new Solid.Look(
                        collider.id(),
                        body.id(),
                        collider.shape(),
                        body.dimension(),
                        chosenColor(shown.blueprint().scene(), collider.id())
                                .orElse(collider.isSensor() ? 0x25d3e0 : byType),
                        presenceOf(collider, body)))
                .toList();
    }

    private Solid.Presence presenceOf(ColliderPlan collider, BodyPlan body) {
        if (shown.isStripped(collider.id()) || (flatView && body.dimension() == Dimension.THREE_D)) {
            return Solid.Presence.GHOST;
        }
        return collider.isSensor() ? Solid.Presence.SENSOR : Solid.Presence.OPAQUE;
    }

    /** Returns the colour of the nearest visual component on or above an entity. */
    private static Optional<Integer> chosenColor(Scene scene, String id) {
        Entity entity = scene.entity(id);
        return entity.has(Visual.COMPONENT)
                ? Optional.of(entity.get(Visual.COLOR))
                : scene.parent(id).flatMap(parent -> chosenColor(scene, parent));
    }
}
