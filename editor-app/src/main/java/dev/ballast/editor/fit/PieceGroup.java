package dev.ballast.editor.fit;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The child that holds a model's convex pieces. It is known by its name, so renaming it makes the pieces the user's own. */
final class PieceGroup {
    static final String NAME = "Convex Pieces";

    private PieceGroup() {}

    static Optional<String> of(Scene scene, String owner) {
        return scene.children(owner).stream()
                .filter(child -> scene.entity(child).get(Entity.NAME).equals(NAME))
                .findFirst();
    }

    /** Returns the pieces, but not whatever else the user has put among them. */
    static List<Entity> piecesOf(Scene scene, String owner) {
        return of(scene, owner).stream()
                .flatMap(group -> scene.children(group).stream())
                .map(scene::entity)
                .filter(child -> child.get(Collider.SHAPE) == ShapeKind.HULL
                        && child.get(Collider.MESH).isEmpty()
                        && !child.has(RigidBody.COMPONENT)
                        && scene.children(child.id()).isEmpty())
                .toList();
    }

    /** Returns the entity with the model, for a group or a piece. */
    static Optional<String> ownerOf(Scene scene, String id) {
        return Stream.concat(Stream.of(id), scene.parent(id).stream())
                .filter(group -> scene.entity(group).get(Entity.NAME).equals(NAME))
                .flatMap(group -> scene.parent(group).stream())
                .filter(owner -> FitTarget.showsModel(scene.entity(owner)))
                .findFirst();
    }

    /** Makes these colliders an entity's pieces. Those that were there keep their ids, so the same fit again changes nothing. */
    static Scene replace(Scene start, String owner, List<Component> colliders) {
        List<Entity> old = piecesOf(start, owner);
        Scene scene = start.apply(old.stream()
                .skip(colliders.size())
                .map(piece -> new SceneChange.Remove(piece.id()))
                .toList());
        Optional<String> existing = of(scene, owner);
        if (colliders.isEmpty()) {
            return existing.isPresent() && scene.children(existing.get()).isEmpty()
                    ? scene.remove(existing.get())
                    : scene;
        }
        String group = existing.orElseGet(() -> freeId(start, owner + "-pieces"));
        scene = existing.isPresent()
                ? scene.update(group, PieceGroup::inPlace)
                : scene.add(Entity.of(group).with(Entity.NAME, NAME), owner);
        for (int i = 0; i < colliders.size(); i++) {
            scene = i < old.size()
                    ? scene.replace(inPlace(old.get(i)).with(colliders.get(i)))
                    : scene.add(
                            Entity.of(freeId(scene, owner + "-piece" + (i + 1)))
                                    .with(Entity.NAME, "Piece " + (i + 1))
                                    .with(colliders.get(i)),
                            group);
        }
        return scene;
    }

    static String freeId(Scene scene, String wanted) {
        String stem = wanted.replace('/', '-');
        return Stream.iterate(stem, id -> id + "x")
                .filter(id -> !scene.contains(id))
                .findFirst()
                .orElseThrow();
    }

    private static Entity inPlace(Entity entity) {
        return entity.without(Entity.POSITION).without(Entity.ROTATION).without(Entity.SCALE);
    }
}
