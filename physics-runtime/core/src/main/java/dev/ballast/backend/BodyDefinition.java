package dev.ballast.backend;

import dev.ballast.geometry.Axes;
import dev.ballast.geometry.MassProperties;
import java.util.List;

/** A body as a backend gets it. The runtime implements this, and later releases may add to it. */
public interface BodyDefinition {
    BodyType type();

    /** Returns the solid colliders. There may be none: the body then still moves, and touches nothing. */
    List<ColliderDefinition> colliders();

    /** Returns the mass properties, which are positive and replace any that the engine would work out. */
    MassProperties mass();

    /** Returns the factor on gravity. In a step, gravity is added first and the sum is then damped. */
    double gravityScale();

    /** Returns d, in 1/s, for which the speed is multiplied by exp(-d·t). */
    double linearDamping();

    /** Returns d, in 1/s, for which the spin is multiplied by exp(-d·t). */
    double angularDamping();

    boolean canSleep();

    /** Returns the world axes that a dynamic body's centre of mass cannot move along. In 2D, Z is never among them. */
    Axes lockedPosition();

    /** Returns the world axes that a dynamic body cannot turn about. In 2D, only Z may be among them. */
    Axes lockedRotation();

    /** Tells whether a dynamic body must not pass through other colliders, however fast it is. */
    boolean ccd();
}
