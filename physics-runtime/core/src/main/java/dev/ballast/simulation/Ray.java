package dev.ballast.simulation;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A start, a direction and a length. */
public final class Ray {
    private static final double LONGEST = 1e7;

    private final Vector3dc origin;
    private final Vector3dc direction;
    private final double length;

    private Ray(Vector3dc origin, Vector3dc direction, double length) {
        this.origin = origin;
        this.direction = direction;
        this.length = length;
    }

    /** Returns a ray. The direction may have any length but zero; the ray's own, in metres, may be infinite. */
    public static Ray of(Vector3dc origin, Vector3dc direction, double length) {
        Vector3d unit = direction.normalize(new Vector3d());
        if (!unit.isFinite() || unit.lengthSquared() == 0 || !(length >= 0)) {
            throw new IllegalArgumentException(
                    "A ray needs a finite direction that is not zero, and a length that is not negative.");
        }
        return new Ray(Command.checked(origin, 2 * LONGEST), unit, Math.min(length, LONGEST));
    }

    /** Returns the start, in metres in world space. */
    public Vector3dc origin() {
        return origin;
    }

    /** Returns the direction, of unit length. */
    public Vector3dc direction() {
        return direction;
    }

    /** Returns the length in metres, which may be infinite. */
    public double length() {
        return length;
    }
}
