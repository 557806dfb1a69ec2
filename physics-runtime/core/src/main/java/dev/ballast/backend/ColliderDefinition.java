package dev.ballast.backend;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;

/** A solid collider as a backend gets it. The runtime implements this, and later releases may add to it. */
public interface ColliderDefinition {
    /** Returns the id by which the backend reports this collider's contacts. */
    int id();

    /** Returns the shape, which measures at least a millimetre each way unless it is a surface. */
    Shape shape();

    /** Returns the pose in the body's space. */
    Pose pose();

    /** Returns the material. Each collider of a compound keeps its own. */
    Material material();

    /** Returns a bit for each layer that it is on. Two colliders touch only where each one's layers meet the other's {@link #collidesWith}. */
    int layers();

    /** Returns a bit for each layer that it collides with. */
    int collidesWith();
}
