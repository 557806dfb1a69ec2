package dev.ballast.editor.edit;

import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.terrain.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a material applies to when some entities are selected. A body stands for all its colliders, and a group for all
 * that is in it. A body has one density, so it takes that only when all its solid colliders are meant.
 */
public final class Matter {
    private final Scene scene;
    private final Set<String> visited = new HashSet<>();
    private final Map<String, Entity> surfaces = new LinkedHashMap<>();
    private final Set<String> bodies = new LinkedHashSet<>();
    private final Set<String> selectedBodies = new HashSet<>();
    private final List<Entity> whole = new ArrayList<>();

    public Matter(Scene scene, List<String> selected) {
        this.scene = scene;
        selected.stream().filter(scene::contains).map(scene::entity).forEach(this::collect);
        bodies.removeIf(id -> scene.entity(id).get(RigidBody.TYPE) != BodyType.DYNAMIC);
        for (String id : bodies) {
            Entity body = scene.entity(id);
            if (selectedBodies.contains(id) || solidsOf(body).allMatch(part -> surfaces.containsKey(part.id()))) {
                whole.add(body);
            }
        }
    }

    public boolean isEmpty() {
        return surfaces.isEmpty() && whole.isEmpty();
    }

    /** Returns the ids of the dynamic bodies that are meant, in whole or in part. */
    public Set<String> bodies() {
        return Collections.unmodifiableSet(bodies);
    }

    /** Tells whether only some colliders of a dynamic body are meant, so that its density stays. */
    public boolean hasPartOfABody() {
        return whole.size() < bodies.size();
    }

    /** Returns the presets that the values match; an empty one stands for values that match none. */
    public Set<Optional<MaterialPreset>> presets() {
        Set<Optional<MaterialPreset>> found = new HashSet<>();
        Set<String> weighed = new HashSet<>();
        for (Entity body : whole) {
            Optional<MaterialPreset> bulk = MaterialPreset.ofBody(body);
            List<Entity> solids = solidsOf(body).toList();
            if (solids.isEmpty()) {
                found.add(bulk);
            }
            for (Entity solid : solids) {
                weighed.add(solid.id());
                found.add(bulk.isPresent() && bulk.equals(MaterialPreset.ofSurface(solid)) ? bulk : Optional.empty());
            }
        }
        surfaces.values().stream()
                .filter(solid -> !weighed.contains(solid.id()))
                .map(MaterialPreset::ofSurface)
                .forEach(found::add);
        return found;
    }

    /** Returns the scene with all of this made of one material. */
    public Scene madeOf(MaterialPreset preset) {
        Scene result = scene;
        for (String id : surfaces.keySet()) {
            result = result.update(id, preset::onSurface);
        }
        for (Entity body : whole) {
            result = result.update(body.id(), preset::inBody);
        }
        return result;
    }

    private void collect(Entity entity) {
        // A terrain has a friction of its own, which an override on each chunk would hide.
        if (!visited.add(entity.id()) || entity.has(Terrain.COMPONENT)) {
            return;
        }
        if (entity.has(RigidBody.COMPONENT) || entity.has(Collider.COMPONENT)) {
            solidsOf(entity).forEach(solid -> surfaces.put(solid.id(), solid));
            if (entity.has(RigidBody.COMPONENT)) {
                selectedBodies.add(entity.id());
                bodies.add(entity.id());
            } else if (solidsOf(entity).findAny().isPresent()) {
                bodyAbove(entity).ifPresent(bodies::add);
            }
        } else {
            childrenOf(entity).forEach(this::collect);
            scene.subtree(entity.id()).stream()
                    .filter(below -> below.has(RigidBody.COMPONENT))
                    .forEach(this::collect);
        }
    }

    /** Returns the solid colliders on and below an entity, short of other bodies and of another world. */
    private Stream<Entity> solidsOf(Entity entity) {
        List<Entity> solids = new ArrayList<>();
        addSolids(entity, solids);
        return solids.stream();
    }

    private void addSolids(Entity entity, List<Entity> solids) {
        if (entity.has(Collider.COMPONENT) && !entity.find(Collider.SENSOR).orElse(false)) {
            solids.add(entity);
        }
        for (Entity child : childrenOf(entity)) {
            if (!child.has(RigidBody.COMPONENT) && !startsAWorld(child)) {
                addSolids(child, solids);
            }
        }
    }

    private Optional<String> bodyAbove(Entity entity) {
        if (entity.has(RigidBody.COMPONENT)) {
            return Optional.of(entity.id());
        }
        return startsAWorld(entity)
                ? Optional.empty()
                : scene.parent(entity.id()).map(scene::entity).flatMap(this::bodyAbove);
    }

    private boolean startsAWorld(Entity entity) {
        return entity.has(Space2d.COMPONENT)
                && scene.path(entity.id()).stream()
                                .filter(id -> scene.entity(id).has(Space2d.COMPONENT))
                                .count()
                        == 1;
    }

    private List<Entity> childrenOf(Entity entity) {
        List<String> children = scene.children(entity.id());
        return children.isEmpty()
                ? List.of()
                : children.stream().map(scene::entity).toList();
    }
}
