package dev.ballast.editor.edit;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.scene.Entity;
import org.joml.Vector3d;

/** Short ways to write the entities of ready-made objects. A part's id is its name, until it is inserted. */
final class Parts {
    static final int STONE = 0x8b95a5;
    static final int SLATE = 0x525c6b;
    static final int GRASS = 0x6f9b5c;
    static final int LIGHT_WOOD = 0xd19a55;
    static final int DARK_WOOD = 0x9c6b43;
    static final int RED = 0xe0605a;
    static final int TEAL = 0x45b5aa;
    static final int BLUE = 0x5b8fd9;
    static final int SILVER = 0xb4c0cf;

    private Parts() {}

    static Entity part(String name, double x, double y, double z) {
        return Entity.of(name).with(Entity.NAME, name).with(Entity.POSITION, new Vector3d(x, y, z));
    }

    static Entity box(Entity entity, double x, double y, double z) {
        return entity.with(Collider.SIZE, new Vector3d(x, y, z));
    }

    static Entity sphere(Entity entity, double radius) {
        return entity.with(Collider.SHAPE, ShapeKind.SPHERE).with(Collider.RADIUS, radius);
    }

    static Entity upright(Entity entity, ShapeKind shape, double radius, double height) {
        return entity.with(Collider.SHAPE, shape).with(Collider.RADIUS, radius).with(Collider.HEIGHT, height);
    }

    static Entity body(Entity collider, MaterialPreset material, int colour) {
        return material.inBody(material.onSurface(collider)).with(Visual.COLOR, colour);
    }

    static Entity joint(Entity entity, JointKind kind, String body1, String body2) {
        return entity.with(Joint.KIND, kind).with(Joint.BODY1, body1).with(Joint.BODY2, body2);
    }

    /** Returns the height of rolling ground this far from its middle, where it is level. Heights are whole centimetres. */
    static double hills(double distance) {
        double out = Math.max(0, distance - 3);
        return Math.rint(100 * (0.25 * (1 - Math.cos(out)) + 0.012 * out * out)) / 100;
    }
}
