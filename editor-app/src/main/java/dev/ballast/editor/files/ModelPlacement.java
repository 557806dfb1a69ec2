package dev.ballast.editor.files;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.editor.edit.MaterialPreset;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.Rotations;
import dev.ballast.ragdoll.Animation;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Entity;
import dev.ballast.transfer.AssetPaths;
import org.joml.Vector3d;

/** How a model's numbers are to be understood, and what it is to be. */
public record ModelPlacement(LengthUnit unit, boolean zUp, Role role) {

    /** A ragdoll finds its model's units and axes by itself. */
    static final ModelPlacement RAGDOLL = new ModelPlacement(LengthUnit.METRES, false, Role.RAGDOLL);

    /** What a model becomes. */
    public enum Role {
        /** Fixed scenery that collides with every triangle. */
        LEVEL,
        /** A dynamic body that shows the model and collides with its hull. */
        PROP,
        /** Bodies and joints made from its skeleton. */
        RAGDOLL
    }
    /** What one unit of a model may stand for. */
    public enum LengthUnit {
        METRES(1),
        CENTIMETRES(0.01),
        MILLIMETRES(0.001),
        INCHES(0.0254),
        FEET(0.3048);

        private final double inMetres;

        LengthUnit(double inMetres) {
            this.inMetres = inMetres;
        }
    }

    /** Returns the width, height and depth that the model will have in the scene, in metres. */
    public Vector3d sizeOf(ModelFile model) {
        Vector3d size = model.size().mul(unit.inMetres, new Vector3d());
        return zUp ? size.set(size.x, size.z, size.y) : size;
    }

    /** Returns the model as an entity at the origin. */
    Entity entity(String assetPath) {
        Entity named = Entity.of("model").with(Entity.NAME, AssetPaths.stem(assetPath));
        if (role == Role.RAGDOLL) {
            return named.with(Ragdoll.MODEL, assetPath)
                    .with(Animation.COMPONENT)
                    .with(Muscle.COMPONENT);
        }
        Entity entity = named.with(Collider.SHAPE, role == Role.PROP ? ShapeKind.HULL : ShapeKind.MESH)
                .with(Collider.MESH, assetPath);
        if (role == Role.PROP) {
            entity = entity.with(RigidBody.DENSITY, MaterialPreset.WOOD.density())
                    .with(Visual.MESH, assetPath);
        }
        if (Model.isGltf(assetPath)) {
            entity = entity.with(Visual.MESH, assetPath);
        }
        if (unit != LengthUnit.METRES) {
            entity = entity.with(Entity.SCALE, new Vector3d(unit.inMetres));
        }
        return zUp ? entity.with(Entity.ROTATION, Rotations.fromAngles(-Math.PI / 2, 0, 0)) : entity;
    }
}
