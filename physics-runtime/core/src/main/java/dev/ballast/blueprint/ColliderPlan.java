package dev.ballast.blueprint;

import dev.ballast.backend.Material;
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
