package dev.ballast.blueprint;

import dev.ballast.backend.Material;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;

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
}
