package dev.ballast.character.internal;

import dev.ballast.simulation.Hit;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Vectors on the level, where Y is 0. */
final class Level {
    private Level() {}

    static Vector3d part(Vector3dc vector) {
        return new Vector3d(vector.x(), 0, vector.z());
    }

    /** Returns the level part with a length of 1, or of 0 where there is next to none. */
    static Vector3d direction(Vector3dc vector) {
        Vector3d part = part(vector);
        return part.length() < 1e-6 ? part.zero() : part.normalize();
    }

    /** Returns the way straight into a surface. */
    static Vector3d into(Hit hit) {
        return direction(hit.normal()).negate();
    }

    /** Returns a vector without its part along a unit direction. */
    static Vector3d across(Vector3dc vector, Vector3dc direction) {
        return vector.fma(-vector.dot(direction), direction, new Vector3d());
    }

    /** Returns a vector without any part that leads into a wall. */
    static Vector3d stoppedBy(Hit wall, Vector3dc vector) {
        return vector.dot(into(wall)) > 0 ? across(vector, into(wall)) : new Vector3d(vector);
    }
}
