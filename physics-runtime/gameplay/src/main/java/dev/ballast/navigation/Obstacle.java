package dev.ballast.navigation;

import dev.ballast.geometry.Dimension;
import dev.ballast.scene.ComponentType;

/** Marks the colliders on and below its entity as things that a {@link NavMesh} goes round, wherever they move. */
public final class Obstacle {
    public static final ComponentType COMPONENT = ComponentType.of(
                    "obstacle",
                    "Navigation Obstacle",
                    "Keeps navigation off the colliders, sensors and water on and below this entity, wherever they move.")
            .onlyIn(Dimension.THREE_D);

    private Obstacle() {}
}
