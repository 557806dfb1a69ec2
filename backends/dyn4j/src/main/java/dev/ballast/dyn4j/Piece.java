package dev.ballast.dyn4j;

import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/** A convex part of a collider, or one link of a chain. */
final class Piece extends BodyFixture {
    private final Collider collider;
    private Seams seams = Seams.NONE;

    Piece(Collider collider, Convex shape) {
        super(shape);
        this.collider = collider;
    }

    static Piece of(BodyFixture fixture) {
        return (Piece) fixture;
    }

    Collider collider() {
        return collider;
    }

    Seams seams() {
        return seams;
    }

    void setSeams(Seams seams) {
        this.seams = seams;
    }

    /** Returns the farthest that its outline moves when its body turns by a radian. A circle's own turning is no move. */
    double lever() {
        Vector2 pivot = collider.body().getLocalCenter();
        return shape instanceof Circle ? shape.getCenter().distance(pivot) : shape.getRadius(pivot);
    }

    /** Returns half of its least width. */
    double halfWidth() {
        Transform identity = new Transform();
        Vector2[] axes = shape.getAxes(null, identity);
        double least = shape.getRadius();
        for (int i = 0; axes != null && i < axes.length; i++) {
            least = Math.min(least, shape.project(axes[i], identity).getLength() / 2);
        }
        return least;
    }
}
