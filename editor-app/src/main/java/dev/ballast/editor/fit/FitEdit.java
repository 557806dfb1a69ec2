package dev.ballast.editor.fit;

import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts fits into a scene, and keeps the model on show, the material, the layers, and whatever names the entity. */
final class FitEdit {
    static final String MODEL_HOLDER = "Model";

    private final Map<String, String> heirs = new HashMap<>();
    private final Map<String, List<String>> ignoredInstead = new HashMap<>();
    private Scene scene;

    private FitEdit(Scene scene) {
        this.scene = scene;
    }

    static Scene apply(Scene scene, List<Fit> fits, ComponentRegistry registry) {
        FitEdit edit = new FitEdit(scene);
        fits.forEach(edit::put);
        edit.mendReferences(registry);
        return edit.scene;
    }

    private void put(Fit fit) {
        String id = fit.target().id();
        List<Entity> oldPieces = PieceGroup.piecesOf(scene, id);
        Component material = Stream.concat(Stream.of(scene.entity(id)), oldPieces.stream())
                .flatMap(entity -> entity.component(Collider.COMPONENT.name()).stream())
                .findFirst()
                .orElse(ColliderForm.BLANK);
        List<Component> colliders = fit.forms().stream()
                .map(form -> ColliderForm.replace(material, form))
                .toList();
        String holder = holderOf(id);
        if (!FitTarget.showsModel(scene.entity(holder))) {
            keepChildrenOnShow(holder);
        }
        scene = scene.update(id, entity -> entity.withoutComponent(Collider.COMPONENT.name()))
                .update(holder, entity -> entity.with(Visual.MESH, fit.target().model()));
        if (colliders.size() == 1) {
            scene = PieceGroup.replace(
                    scene.update(holder, entity -> entity.with(colliders.get(0))), holder, List.of());
        } else {
            scene = PieceGroup.replace(scene, holder, colliders);
        }
        List<String> present = colliders.size() == 1
                ? List.of(holder)
                : PieceGroup.piecesOf(scene, holder).stream().map(Entity::id).toList();
        if (!present.contains(id)) {
            keepAsOneBody(id, present);
        }
        oldPieces.stream()
                .map(Entity::id)
                .filter(piece -> !scene.contains(piece))
                .forEach(piece -> {
                    heirs.put(piece, id);
                    ignoredInstead.put(piece, present);
                });
    }

    /** A visual has no offset, so a model that its collider had moved or turned goes to a child, which keeps it where it was. */
    private String holderOf(String id) {
        Entity entity = scene.entity(id);
        if (FitTarget.showsModel(entity)
                || Pose.of(entity.get(Collider.OFFSET), entity.get(Collider.ROTATION))
                        .isCloseTo(Pose.IDENTITY, 1e-12)) {
            return id;
        }
        Component collider = entity.component(Collider.COMPONENT.name()).orElseThrow();
        Entity child = Entity.of(PieceGroup.freeId(scene, id + "-model"))
                .with(Entity.NAME, MODEL_HOLDER)
                .with(Entity.POSITION, entity.get(Collider.OFFSET))
                .with(Entity.ROTATION, entity.get(Collider.ROTATION));
        if (entity.find(Collider.ROTATION).isPresent()) {
            // In 2D it is the third angle as written that counts.
            child = child.withData(Entity.OWN, Entity.ROTATION.key(), collider.data(Collider.ROTATION));
        }
        scene = scene.add(child, id);
        return child.id();
    }

    /** A model is shown in place of all the colliders below it, except those with a visual of their own. */
    private void keepChildrenOnShow(String id) {
        Optional<Integer> color = scene.path(id).stream()
                .flatMap(step -> scene.entity(step).find(Visual.COLOR).stream())
                .reduce((above, nearer) -> nearer);
        for (String child : scene.children(id)) {
            boolean solid = scene.subtree(child).stream().anyMatch(part -> part.has(Collider.COMPONENT));
            if (solid
                    && !scene.entity(child).has(Visual.COMPONENT)
                    && !PieceGroup.of(scene, id).equals(Optional.of(child))) {
                scene = scene.update(
                        child,
                        entity -> color.map(inherited -> entity.with(Visual.COLOR, inherited))
                                .orElse(entity.with(Visual.COMPONENT)));
            }
        }
    }

    /** An entity whose collider has gone to its children must still be something that joints hold and others ignore. */
    private void keepAsOneBody(String id, List<String> colliders) {
        if (scene.path(id).stream().noneMatch(step -> scene.entity(step).has(RigidBody.COMPONENT))) {
            scene = scene.update(id, entity -> entity.with(RigidBody.TYPE, BodyType.STATIC));
        } else if (!scene.entity(id).has(RigidBody.COMPONENT)) {
            ignoredInstead.put(id, colliders);
        }
    }

    private void mendReferences(ComponentRegistry registry) {
        if (ignoredInstead.isEmpty()) {
            return;
        }
        for (Entity entity : scene.entities()) {
            List<String> ignored = entity.get(Collider.IGNORE);
            Entity mended = ignored.stream().noneMatch(ignoredInstead::containsKey)
                    ? entity
                    : entity.with(
                            Collider.IGNORE,
                            ignored.stream()
                                    .flatMap(id -> ignoredInstead.getOrDefault(id, List.of(id)).stream())
                                    .distinct()
                                    .toList());
            scene = scene.replace(registry.repoint(mended, id -> heirs.getOrDefault(id, id)));
        }
    }
}
