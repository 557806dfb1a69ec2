package dev.ballast.editor.viewport.shape;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.viewport.handle.Drag;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.geometry.Dimension;
import dev.ballast.path.MovingPath;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A collider's own space, in which its keys are measured.
 *
 * @param toWorld from that space to the world, as shown
 */
record ShapeFrame(Entity entity, Matrix4dc toWorld, boolean flat) {
    /** Returns the frame of an entity's collider, unless it has none or is scaled to nothing. */
    static Optional<ShapeFrame> of(String id, DebugScene shown) {
        Entity entity = shown.blueprint().scene().entity(id);
        Matrix4d toWorld = Transforms.matrixOf(id, shown)
                .translate(entity.get(Collider.OFFSET))
                .rotate(entity.get(Collider.ROTATION));
        return entity.has(Collider.COMPONENT) && Math.abs(toWorld.determinant()) > 1e-18
                ? Optional.of(new ShapeFrame(entity, toWorld, shown.blueprint().dimensionOf(id) == Dimension.TWO_D))
                : Optional.empty();
    }

    /** Returns the space of an entity's path, which stays where the entity is placed, and has no scale. */
    static Optional<ShapeFrame> ofPath(String id, Blueprint blueprint) {
        Entity entity = blueprint.scene().entity(id);
        Matrix4d toWorld = blueprint
                .scene()
                .worldMatrix(id)
                .normalize3x3(new Matrix4d())
                .setTranslation(blueprint.worldPose(id).position());
        return Optional.of(new ShapeFrame(entity, toWorld, blueprint.dimensionOf(id) == Dimension.TWO_D))
                .filter(any -> entity.has(MovingPath.COMPONENT) && toWorld.isFinite());
    }

    Vector3d point(Vector3dc local) {
        return toWorld.transformPosition(local, new Vector3d());
    }

    Vector3d local(Vector3dc point) {
        return toWorld.invertAffine(new Matrix4d()).transformPosition(point, new Vector3d());
    }

    /** Tells whether a solid is another entity's, and so may be snapped to. */
    boolean isOther(Solid solid) {
        return !solid.look().entity().equals(entity.id());
    }

    /** Moves the shape within its entity, by a way in this space. */
    Entity shifted(Entity collider, Vector3dc way) {
        Vector3d offset = Transforms.tidy(
                entity.get(Collider.ROTATION).transform(way, new Vector3d()).add(entity.get(Collider.OFFSET)));
        return offset.equals(collider.get(Collider.OFFSET)) ? collider : collider.with(Collider.OFFSET, offset);
    }

    UnaryOperator<Scene> edit(UnaryOperator<Entity> change) {
        return Drag.editing(entity.id(), change);
    }
}
