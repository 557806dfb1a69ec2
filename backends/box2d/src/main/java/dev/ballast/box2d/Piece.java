package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.Shape;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** The part of a collider that one fixture stands for, in its true size and in the space of Box2D's body. */
interface Piece {
    /** Box2D lets shapes rest 5 mm deep in each other, so each is made half of that larger. */
    double MARGIN = 0.0025;

    /** Where a ray enters a piece. */
    record Entry(double distance, Vector2dc normal) {}

    /** Returns a native shape for the caller to dispose of. */
    Shape toShape();

    boolean contains(Vector2dc point);

    @Nullable
    Entry castRay(Vector2dc origin, Vector2dc unitDirection);

    static double cross(Vector2dc a, Vector2dc b) {
        return a.x() * b.y() - a.y() * b.x();
    }

    static Vector2d between(Vector2dc from, Vector2dc to) {
        return new Vector2d(to).sub(from);
    }
}
