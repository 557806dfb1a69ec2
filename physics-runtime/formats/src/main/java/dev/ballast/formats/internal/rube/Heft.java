package dev.ballast.formats.internal.rube;

import org.joml.Matrix2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * Where a body is, and how it gives way. Box2D states a spring as a frequency, so its stiffness depends on this.
 *
 * @param center the centre of mass, in the body's space
 */
record Heft(Vector2dc position, double angle, Vector2dc center, double inverseMass, double inverseInertia) {
    static Heft immovable(Vector2dc position, double angle) {
        return new Heft(position, angle, new Vector2d(), 0, 0);
    }

    static Vector2d turned(Vector2dc vector, double angle) {
        return new Matrix2d().rotation(angle).transform(vector, new Vector2d());
    }

    Vector2d inWorld(Vector2dc local) {
        return turned(local, angle).add(position);
    }

    /** Returns the mass that two bodies set against a push along a line in the world, which need not be of unit length. */
    double massAlong(Heft other, Vector2dc point, Vector2dc direction) {
        Vector2dc unit = direction.length() < 1e-9 ? new Vector2d() : direction.normalize(new Vector2d());
        return inverse(give(point, unit) + other.give(point, unit));
    }

    /** Returns the inertia that two bodies set against a turn between them. */
    double inertiaAgainst(Heft other) {
        return inverse(inverseInertia + other.inverseInertia);
    }

    private double give(Vector2dc point, Vector2dc unit) {
        Vector2d arm = inWorld(center).sub(point);
        double lever = arm.x * unit.y() - arm.y * unit.x();
        return inverseMass + inverseInertia * lever * lever;
    }

    private static double inverse(double give) {
        return give > 0 ? 1 / give : 0;
    }
}
