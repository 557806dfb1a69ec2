package dev.ballast.editor.edit;

import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Finds the 2D space that a new 2D entity belongs in. */
public final class Spaces {
    private Spaces() {}

    /** Tells whether an entity is in the 2D world. */
    static boolean isFlat(Scene scene, String id) {
        return scene.path(id).stream().anyMatch(step -> scene.entity(step).has(Space2d.COMPONENT));
    }

    /** Returns the space of something selected, or else the scene's first. */
    public static Optional<String> forNewObject(Scene scene, Selection selection) {
        return Stream.concat(
                        selection.ids().stream(),
                        scene.entities().stream()
                                .filter(entity -> entity.has(Space2d.COMPONENT))
                                .map(Entity::id))
                .filter(scene::contains)
                .flatMap(id -> around(scene, id).stream())
                .findFirst();
    }

    /** Returns the nearest space on or above an entity. One that is part of a body is passed over: it would swallow colliders. */
    static Optional<String> around(Scene scene, String id) {
        Optional<String> nearest = Optional.empty();
        for (String step : scene.path(id)) {
            Entity entity = scene.entity(step);
            if (entity.has(RigidBody.COMPONENT) && isFlat(scene, step)) {
                break;
            }
            if (entity.has(Space2d.COMPONENT)) {
                nearest = Optional.of(step);
            }
        }
        return nearest;
    }

    /** Returns an entity that was placed in the world, placed at the same point in a space. */
    static Entity within(Scene scene, String space, Entity entity) {
        Vector3d local = scene.worldMatrix(space)
                .invertAffine(new Matrix4d())
                .transformPosition(entity.get(Entity.POSITION), new Vector3d());
        // A space of no size has no such point.
        return local.isFinite()
                ? entity.with(Entity.POSITION, local.mul(1e6).round().div(1e6).add(0, 0, 0))
                : entity;
    }

    /** Returns the parent for something that belongs with a body, but must not move with it; nothing for the top level. */
    public static Optional<String> beside(Scene scene, String body) {
        Optional<String> nearest = Optional.empty();
        for (String step : scene.path(body)) {
            Entity entity = scene.entity(step);
            if (step.equals(body) || entity.isGenerated() || entity.has(RigidBody.COMPONENT)) {
                break;
            }
            nearest = Optional.of(step);
        }
        return nearest;
    }
}
