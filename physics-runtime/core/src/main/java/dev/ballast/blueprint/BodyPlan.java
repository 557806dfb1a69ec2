package dev.ballast.blueprint;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Component;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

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

    /** Returns the one among its colliders that is an entity's own. */
    default Optional<ColliderPlan> collider(String entityId) {
        return colliders().stream()
                .filter(collider -> collider.id().equals(entityId))
                .findFirst();
    }

    /** Returns the box round one of its colliders at the authored pose, in world space. */
    default Bounds boundsOf(ColliderPlan collider) {
        return collider.shape().bounds().at(pose().mul(collider.pose()));
    }

    MassProperties mass();

    /** Returns its moment of inertia, in kg·m², at the authored pose, about a line of the world with a unit direction. */
    default double momentAbout(Vector3dc point, Vector3dc direction) {
        Pose centre = pose().mul(mass().frame());
        Vector3d local = centre.rotation().transformInverse(direction, new Vector3d());
        return local.mul(local).dot(mass().inertia())
                + mass().mass()
                        * centre.position()
                                .sub(point, new Vector3d())
                                .cross(direction)
                                .lengthSquared();
    }

    /** Returns the values of the entity's {@code rigidBody} component; all defaults for fixed scenery. */
    Component settings();

    /** Returns the state that a simulation starts the body in. */
    BodyState start();

    /** Returns the world axes that it cannot move along. In 2D, Z is never among them. */
    Axes lockedPosition();

    /** Returns the world axes that it cannot turn about. In 2D, only Z may be among them. */
    Axes lockedRotation();

    /** Takes out of a linear and an angular velocity, in place, what the body's locks and dimension forbid. */
    void restrict(Vector3d linear, Vector3d angular);

    /** Tells whether it is dynamic and must not pass through anything, however fast it is. */
    boolean isContinuous();
}
