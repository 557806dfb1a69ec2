package dev.ballast.water.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.feature.internal.Surroundings;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Entity;
import dev.ballast.water.Water;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box of water as its scene describes it. */
record Pool(Entity entity, Dimension dimension, Vector3dc halfSize) {
    /** In 2D it wets bodies at any Z. */
    private static final double FLAT_REACH = 1e9;

    static Pool of(Blueprint blueprint, String id) {
        Entity entity = blueprint.scene().entity(id);
        return new Pool(
                entity,
                blueprint.dimensionOf(id),
                Surroundings.scaleOf(blueprint, id).mul(entity.get(Water.SIZE)).div(2));
    }

    Shape box() {
        return new Shape.Box(halfSize);
    }

    boolean isFlat() {
        return dimension == Dimension.TWO_D;
    }

    /** Returns how far it wets things from its centre. */
    Vector3dc reach() {
        return isFlat() ? new Vector3d(halfSize.x(), halfSize.y(), FLAT_REACH) : halfSize;
    }

    Vector3d flow(Pose pose) {
        return pose.rotate(entity.get(Water.FLOW)).mul(1, 1, isFlat() ? 0 : 1);
    }
}
