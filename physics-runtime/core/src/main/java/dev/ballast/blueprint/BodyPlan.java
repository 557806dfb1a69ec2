package dev.ballast.blueprint;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Component;
import java.util.List;

/** A body as authored. A collider with no rigid body on or above its entity is a static body of its own. */
public sealed interface BodyPlan permits PlannedBody {
    /** Returns the id of the body's entity. */
    String id();

    BodyType type();

    Dimension dimension();

    /** Returns the authored pose, in world space. */
    Pose pose();

    /** Returns the colliders that are fit to simulate, in the order of the scene. */
    List<ColliderPlan> colliders();

    MassProperties mass();

    /** Returns the values of the entity's {@code rigidBody} component; all defaults for fixed scenery. */
    Component settings();

    /** Returns the state that a simulation starts the body in. */
    BodyState start();
}
