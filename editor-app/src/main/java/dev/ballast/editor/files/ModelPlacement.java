package dev.ballast.editor.files;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import org.joml.Vector3d;

/** How a model's numbers are to be understood. */
public record ModelPlacement(LengthUnit unit, boolean zUp) {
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

    /** Returns fixed scenery at the origin, where the parts of one level line up as they were modelled. */
    Entity entity(ModelFile model, String assetPath) {
        Entity entity = Entity.of("model")
                .with(Entity.NAME, model.name().replaceFirst("\\.[^.]*$", ""))
                .with(Collider.SHAPE, ShapeKind.MESH)
                .with(Collider.MESH, assetPath);
        if (unit != LengthUnit.METRES) {
            entity = entity.with(Entity.SCALE, new Vector3d(unit.inMetres));
        }
        return zUp ? entity.with(Entity.ROTATION, Rotations.fromAngles(-Math.PI / 2, 0, 0)) : entity;
    }
}
