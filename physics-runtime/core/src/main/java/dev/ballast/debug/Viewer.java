package dev.ballast.debug;

import dev.ballast.geometry.Pose;
import org.joml.Vector3dc;

/** Whoever looks at debug lines. Layers ask it so that they can leave out what would not be seen, and size their marks. */
public interface Viewer {
    /** Returns the eye's pose: X is to the right, Y is up, and the view is along -Z. */
    Pose eye();

    /** Returns how many metres one pixel covers at a point. */
    double metresPerPixel(Vector3dc point);

    /** Tells whether any of a ball, in metres in world space, may be in view. */
    boolean sees(Vector3dc center, double radius);

    /** Tells whether this is a 2D view, in which the 3D world is only a backdrop. */
    default boolean isFlat() {
        return false;
    }

    /** Returns how many metres a point lies behind the nearest solid; zero where it is in the open, or that is unknown. */
    default double coverOver(Vector3dc point) {
        return 0;
    }

    /** Tells whether the user has put an entity out of sight. */
    default boolean hides(String entity) {
        return false;
    }
}
