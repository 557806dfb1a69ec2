package dev.ballast.character;

import dev.ballast.component.Collider;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import java.util.List;
import org.joml.Vector3d;

/** Marks a collider as one that a character with {@link Parkour} climbs. */
public final class Ladder {
    public static final ComponentType COMPONENT = ComponentType.of(
                    "ladder",
                    "Ladder",
                    "Lets a character with parkour climb this entity's collider, which may be solid or a sensor.")
            .withCheck((entity, assets) -> entity.has(Collider.COMPONENT)
                    ? List.of()
                    : List.of(Problem.warning("A ladder needs a collider on its own entity.")
                            .withFix(Fix.of(
                                    "Add a collider",
                                    entity.id(),
                                    old -> old.with(Collider.SIZE, new Vector3d(0.8, 3, 0.1))))));

    private Ladder() {}
}
