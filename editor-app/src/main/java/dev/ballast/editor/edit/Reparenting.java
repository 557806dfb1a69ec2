package dev.ballast.editor.edit;

import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A place in the hierarchy to which entities can be moved while they stay where they are in the world.
 *
 * @param parent the new parent; null for the top level
 * @param before the sibling to go in front of; null to go last
 */
public record Reparenting(@Nullable String parent, @Nullable String before) {
    private static final double NEGLIGIBLE = 1e-9;

    /**
     * Tells whether these entities can go here: not below themselves, not below something scaled to nothing, and if
     * generated, not away from their fellow parts.
     */
    public boolean accepts(Scene scene, Selection moved) {
        return hasRoomFor(scene, moved) && moved.topmostIn(scene).stream().allMatch(id -> staysWithOwner(scene, id));
    }

    private boolean staysWithOwner(Scene scene, String id) {
        return !scene.entity(id).isGenerated()
                || (parent != null && (parent + "/").startsWith(id.substring(0, id.lastIndexOf('/') + 1)));
    }

    private boolean hasRoomFor(Scene scene, Selection moved) {
        return parent == null
                || (scene.contains(parent)
                        && scene.path(parent).stream().noneMatch(moved::contains)
                        && scene.worldMatrix(parent).determinant() != 0);
    }

    /** Moves the entities here, in the order that they have in the scene. */
    public Scene move(Scene start, Selection moved) {
        Set<String> roots = new HashSet<>(moved.topmostIn(start));
        List<String> ordered = roots.size() == 1
                ? List.copyOf(roots)
                : start.entities().stream()
                        .map(Entity::id)
                        .filter(roots::contains)
                        .toList();
        Optional<String> anchor = start.children(parent).stream()
                .dropWhile(id -> !id.equals(before))
                .filter(id -> !roots.contains(id))
                .findFirst();
        Scene scene = start;
        for (String id : ordered) {
            List<String> siblings = scene.children(parent);
            int index = anchor.map(siblings::indexOf).orElse(siblings.size());
            if (scene.parent(id).equals(Optional.ofNullable(parent))) {
                scene = scene.move(id, parent, siblings.indexOf(id) < index ? index - 1 : index);
            } else {
                scene = scene.move(id, parent, index).replace(inNewSpace(start, id));
            }
        }
        return scene;
    }

    /** Returns an entity with the transform that keeps it in place once it is here. */
    Entity inNewSpace(Scene scene, String id) {
        Matrix4d local = new Matrix4d(scene.worldMatrix(id));
        Quaterniond rotation = new Quaterniond(scene.worldPose(id).rotation());
        if (parent != null) {
            local.mulLocal(scene.worldMatrix(parent).invert(new Matrix4d()));
            rotation.premul(scene.worldPose(parent).inverse().rotation());
        }
        // A transform cannot hold shear, so each axis keeps its length, and the side to which it points.
        Matrix3d stretch = new Matrix3d().rotation(rotation).transpose().mul(local.get3x3(new Matrix3d()));
        Vector3d scale = local.getScale(new Vector3d())
                .mul(Math.copySign(1, stretch.m00), Math.copySign(1, stretch.m11), Math.copySign(1, stretch.m22));
        Vector3d position = local.getTranslation(new Vector3d());

        Entity entity = scene.entity(id);
        entity = set(entity, Entity.POSITION, tidy(position), position.length() < NEGLIGIBLE);
        entity = set(entity, Entity.ROTATION, rotation, 1 - Math.abs(rotation.w) < NEGLIGIBLE * NEGLIGIBLE);
        return set(entity, Entity.SCALE, tidy(scale), scale.distance(1, 1, 1) < NEGLIGIBLE);
    }

    /** Rounds away the noise of computing, so that the file says 3 and not 2.9999999999999996. */
    static Vector3dc tidy(Vector3dc computed) {
        return new Vector3d(Data.tidy(computed.x()), Data.tidy(computed.y()), Data.tidy(computed.z()));
    }

    private static <T> Entity set(Entity entity, Property<T> property, T value, boolean isDefault) {
        return isDefault ? entity.without(property) : entity.with(property, value);
    }
}
