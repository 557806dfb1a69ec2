package dev.ballast.blueprint;

import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * What an entity inherits from those above it.
 *
 * @param matrix from the entity's space to the world
 * @param pose the same without scale
 * @param body the nearest sound rigid body on or above it
 * @param sound false where a transform on or above it is invalid, so that its place is not known
 */
record Placement(
        Matrix4dc matrix,
        Pose pose,
        Dimension dimension,
        @Nullable String body,
        boolean sound) {
    private static final Placement WORLD = new Placement(new Matrix4d(), Pose.IDENTITY, Dimension.THREE_D, null, true);
    private static final double FARTHEST = 1e7;

    /** Finds placements in one scene, each once. */
    static final class Finder {
        private final Scene scene;
        private final Map<String, Placement> known = new HashMap<>();

        Finder(Scene scene) {
            this.scene = scene;
        }

        Placement of(String id) {
            Placement placement = known.get(id);
            if (placement == null) {
                String parent = scene.parent(id).orElse(null);
                placement = (parent == null ? WORLD : of(parent)).child(scene.entity(id));
                known.put(id, placement);
            }
            return placement;
        }
    }

    /** Tells whether an engine that counts in floats can be given this place. */
    boolean isWithinReach() {
        return matrix.isFinite() && pose.position().length() <= 2 * FARTHEST;
    }

    private Placement child(Entity entity) {
        Matrix4d world = matrix.mul(entity.localMatrix(), new Matrix4d());
        Pose worldPose = Pose.of(
                world.getTranslation(new Vector3d()),
                pose.rotation().mul(entity.get(Entity.ROTATION), new Quaterniond()));
        boolean placed = sound
                && Stream.of(Entity.POSITION, Entity.ROTATION, Entity.SCALE)
                        .noneMatch(key ->
                                entity.ownKeys().isSet(key) && entity.find(key).isEmpty());
        boolean isBody = EntityCheck.isSound(entity, RigidBody.COMPONENT, dimension);
        return new Placement(world, worldPose, dimension, isBody ? entity.id() : body, placed);
    }
}
