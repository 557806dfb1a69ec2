package dev.ballast.blueprint;

import dev.ballast.backend.Material;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.List;

/** A collider as authored. */
public sealed interface ColliderPlan permits PlannedCollider {
    /** Returns the id of the collider's entity. */
    String id();

    /** Returns the shape, with all scale baked in. */
    Shape shape();

    /** Returns the pose in its body's space. */
    Pose pose();

    /** Returns the room that it takes in its world, in m³; in 2D its area, as if it were a metre deep. A mesh or a chain takes none. */
    default double volume(Dimension dimension) {
        return (dimension == Dimension.TWO_D ? Solid.flat(shape()) : Solid.of(shape())).volume();
    }

    Material material();

    /** Tells whether it only senses what is inside it. */
    boolean isSensor();

    /** Returns a bit for each layer that it is on. */
    int layers();

    /** Returns a bit for each layer that it collides with. */
    int collidesWith();

    /** Returns the entities whose collider, or whose whole body, it never touches. */
    List<String> ignored();
}
