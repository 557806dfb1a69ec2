package dev.ballast.geometry;

import org.joml.Vector3d;

/** A choice among the three axes. */
public record Axes(boolean x, boolean y, boolean z) {
    public static final Axes NONE = new Axes(false, false, false);
    public static final Axes ALL = new Axes(true, true, true);

    /** Tells whether the axis 0, 1 or 2 is chosen. */
    public boolean has(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public boolean any() {
        return x || y || z;
    }

    /** Sets a vector's part along each chosen axis to zero, and returns the vector. */
    public Vector3d clear(Vector3d vector) {
        return vector.set(x ? 0 : vector.x, y ? 0 : vector.y, z ? 0 : vector.z);
    }
}
