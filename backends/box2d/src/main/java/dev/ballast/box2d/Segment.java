package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.EdgeShape;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** A link of a chain. It knows the points before and after it, so that nothing catches on its ends. */
record Segment(
        @Nullable Vector2dc before,
        Vector2dc from,
        Vector2dc to,
        @Nullable Vector2dc after) implements Piece {
    /** Keeps a ray from slipping between two links. */
    private static final double OVERLAP = 1e-9;

    @Override
    public EdgeShape toShape() {
        EdgeShape shape = new EdgeShape();
        shape.set(Floats.of(from), Floats.of(to));
        if (before != null) {
            shape.setVertex0(Floats.of(before));
            shape.setHasVertex0(true);
        }
        if (after != null) {
            shape.setVertex3(Floats.of(after));
            shape.setHasVertex3(true);
        }
        return shape;
    }

    @Override
    public boolean contains(Vector2dc point) {
        return false;
    }

    @Override
    public @Nullable Entry castRay(Vector2dc origin, Vector2dc unitDirection) {
        Vector2d along = Piece.between(from, to);
        Vector2d toStart = Piece.between(origin, from);
        double facing = Piece.cross(unitDirection, along);
        double distance = Piece.cross(toStart, along) / facing;
        double share = Piece.cross(toStart, unitDirection) / facing;
        return distance >= 0 && share >= -OVERLAP && share <= 1 + OVERLAP
                ? new Entry(distance, new Vector2d(-along.y, along.x).normalize(Math.signum(facing)))
                : null;
    }
}
