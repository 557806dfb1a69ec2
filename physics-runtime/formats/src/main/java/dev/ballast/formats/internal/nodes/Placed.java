package dev.ballast.formats.internal.nodes;

import dev.ballast.formats.internal.draft.Tidy;
import dev.ballast.formats.internal.model.Transform;
import dev.ballast.scene.Entity;
import java.math.BigDecimal;
import java.math.MathContext;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gives an entity a node's transform, in round numbers. */
final class Placed {
    private Placed() {}

    static Entity at(Entity entity, Transform local) {
        Vector3d position = Tidy.vector(local.translation());
        Vector3dc raw = local.scale();
        Vector3d scale = new Vector3d(scaleOf(raw.x()), scaleOf(raw.y()), scaleOf(raw.z()));
        Entity placed = Tidy.turned(
                position.equals(0, 0, 0) ? entity : entity.with(Entity.POSITION, position),
                Entity.ROTATION,
                local.rotation());
        return scale.equals(1, 1, 1) ? placed : placed.with(Entity.SCALE, scale);
    }

    /** A sphere stays one only under a scale that is even, and a decomposed matrix leaves its last digit to chance. */
    private static double scaleOf(double raw) {
        return BigDecimal.valueOf(raw).round(new MathContext(6)).doubleValue();
    }
}
