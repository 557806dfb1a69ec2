package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.CircleShape;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** A circle, or the end of a capsule. */
record Disc(Vector2dc centre, double radius) implements Piece {
    @Override
    public CircleShape toShape() {
        CircleShape shape = new CircleShape();
        shape.setPosition(Floats.of(centre));
        shape.setRadius(Floats.of(radius + MARGIN));
        return shape;
    }

    @Override
    public boolean contains(Vector2dc point) {
        return point.distance(centre) < radius;
    }

    @Override
    public @Nullable Entry castRay(Vector2dc origin, Vector2dc unitDirection) {
        Vector2d toCentre = Piece.between(origin, centre);
        double aside = Piece.cross(unitDirection, toCentre);
        if (Math.abs(aside) > radius) {
            return null;
        }
        double distance = toCentre.dot(unitDirection) - Math.sqrt(radius * radius - aside * aside);
        return distance < 0
                ? null
                : new Entry(
                        distance,
                        new Vector2d(unitDirection).mul(distance).sub(toCentre).normalize());
    }
}
