package dev.ballast.advice.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The edits that several fixes make. */
final class Edits {
    private Edits() {}

    /** Moves a body through the world. Other bodies that lie below it in the tree stay where they are. */
    static Scene move(Scene scene, Blueprint blueprint, String body, Vector3dc way) {
        Scene moved = shift(scene, blueprint, body, way);
        for (Entity below : scene.subtree(body)) {
            boolean rides = blueprint.body(below.id()).isPresent()
                    && scene.parent(below.id())
                            .flatMap(blueprint::bodyOf)
                            .filter(carrier -> carrier.id().equals(body))
                            .isPresent();
            if (rides) {
                moved = shift(moved, blueprint, below.id(), way.negate(new Vector3d()));
            }
        }
        return moved;
    }

    /** Returns a point of the world in an entity's space. */
    static Vector3dc inSpaceOf(Scene scene, String id, Vector3dc point) {
        return tidy(scene.worldMatrix(id).invertAffine(new Matrix4d()).transformPosition(point, new Vector3d()));
    }

    static <T> Entity append(Entity entity, Property<List<T>> key, T item) {
        return entity.with(
                key,
                Stream.concat(entity.get(key).stream(), Stream.of(item))
                        .distinct()
                        .toList());
    }

    static Entity makeDynamic(Entity entity) {
        return entity.with(RigidBody.COMPONENT).without(RigidBody.TYPE);
    }

    private static Scene shift(Scene scene, Blueprint blueprint, String id, Vector3dc way) {
        // The blueprint's own rules say what a parent passes on, which in 2D is not its whole matrix.
        Vector3d local = new Vector3d(way);
        scene.parent(id)
                .ifPresent(
                        parent -> spaceOf(scene, blueprint, parent, id).invert().transform(local));
        return scene.update(id, entity -> entity.with(Entity.POSITION, tidy(local.add(entity.get(Entity.POSITION)))));
    }

    private static Matrix3d spaceOf(Scene scene, Blueprint blueprint, String parent, String child) {
        Matrix3d whole = scene.worldMatrix(parent).get3x3(new Matrix3d());
        if (blueprint.dimensionOf(child) == Dimension.THREE_D) {
            return whole;
        }
        Matrix3d flat = new Matrix3d();
        for (String step : scene.path(parent)) {
            Entity entity = scene.entity(step);
            Vector3dc scale = entity.get(Entity.SCALE);
            flat.rotateZ(Rotations.toAngles(entity.get(Entity.ROTATION)).z).scale(scale.x(), scale.y(), 1);
        }
        return flat;
    }

    /** Rounds to a micrometre. */
    static Vector3dc tidy(Vector3dc vector) {
        return new Vector3d(vector).mul(1e6).round().div(1e6);
    }
}
