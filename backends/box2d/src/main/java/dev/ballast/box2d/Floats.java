package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import org.joml.Vector2dc;

/** Narrows numbers for Box2D, which ends the process when it meets one that is not finite. */
final class Floats {
    /** Leaves room for the product of two. */
    private static final double LARGEST = 1e18;

    private Floats() {}

    static float of(double value) {
        return Double.isNaN(value) ? 0 : (float) within(value, LARGEST);
    }

    static Vector2 of(Vector2dc vector) {
        return new Vector2(of(vector.x()), of(vector.y()));
    }

    static double within(double value, double reach) {
        return between(value, -reach, reach);
    }

    static double between(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }
}
