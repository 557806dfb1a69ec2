package dev.ballast.blueprint;

import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * What an entity inherits from those above it.
 *
 * @param matrix from the entity's space to the world
 * @param pose the same without scale
 * @param body the nearest rigid body on or above it
 * @param sound false where a transform or a parent on or above it is invalid, so that its place is not known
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

    boolean isMirrored() {
        return matrix.determinant3x3() < 0;
    }

    /** Returns what a turn becomes under the signs of the scales, which {@link #pose} leaves out. */
    Quaterniond reflect(Quaterniondc turn) {
        Vector3d x = matrix.getColumn(0, new Vector3d()).normalize();
        Vector3d z =
                x.cross(matrix.getColumn(1, new Vector3d()), new Vector3d()).normalize();
        Matrix3d axes = new Matrix3d(x, z.cross(x, new Vector3d()), z);
        Vector3d local = pose.rotation().transformInverse(Rotations.toVector(turn));
        // A turn's axis is a cross product, so a mirror reverses its parts that lie in the mirror's plane.
        Vector3d reflected = axes.transform(isMirrored() ? local.mul(-1, -1, 1) : local);
        return reflected.isFinite() ? Rotations.fromVector(reflected) : new Quaterniond(turn);
    }

    private Placement child(Entity entity) {
        Placement base = dimension == Dimension.THREE_D && entity.has(Space2d.COMPONENT) ? flattened() : this;
        boolean flat = base.dimension == Dimension.TWO_D;
        Quaterniondc rotation = flat ? turnAboutZ(entity.ownKeys(), Entity.ROTATION) : entity.get(Entity.ROTATION);
        Vector3dc scale = entity.get(Entity.SCALE);
        Matrix4d world = new Matrix4d(base.matrix)
                .translate(entity.get(Entity.POSITION))
                .rotate(rotation)
                .scale(scale.x(), scale.y(), flat ? 1 : scale.z());
        Pose worldPose = Pose.of(
                world.getTranslation(new Vector3d()), base.pose.rotation().mul(rotation, new Quaterniond()));
        boolean placed = sound
                && !(this == WORLD && EntityCheck.hasStrayParent(entity))
                && Stream.of(Entity.POSITION, Entity.ROTATION, Entity.SCALE)
                        .noneMatch(key ->
                                entity.ownKeys().isSet(key) && entity.find(key).isEmpty());

        return new Placement(
                world, worldPose, base.dimension, entity.has(RigidBody.COMPONENT) ? entity.id() : base.body, placed);
    }

    /** Returns the part of a rotation that counts in 2D: the third of its angles, as they were written. */
    static Quaterniondc turnAboutZ(Component values, Property<Quaterniondc> key) {
        Optional<Quaterniondc> rotation = values.find(key);
        if (rotation.isEmpty()) {
            return Pose.IDENTITY.rotation();
        }
        List<?> numbers = (List<?>) key.check(values.data(key));
        return Rotations.about(
                0,
                0,
                1,
                numbers.size() == 3
                        ? Math.toRadians((Double) numbers.get(2) % 360)
                        : Rotations.toAngles(rotation.get()).z);
    }

    /** Returns what a 2D space inherits from the 3D entities above it: their place, size and turn about Z, and no body. */
    private Placement flattened() {
        Pose flat = Pose.of(pose.position(), Rotations.about(0, 0, 1, Rotations.toAngles(pose.rotation()).z));
        Matrix4d stretch = pose.inverse().toMatrix().mul(matrix);
        return new Placement(
                flat.toMatrix().scale(stretch.m00(), stretch.m11(), 1), flat, Dimension.TWO_D, null, sound);
    }
}
