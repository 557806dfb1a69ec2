package dev.ballast.ragdoll;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;

/**
 * Says what moves a ragdoll, or a bone and all below it. A key that is left out is taken from the bone above, and finally from the ragdoll's entity.
 */
public final class Muscle {
    private static final String NAME = "muscle";

    public static final Property<RagdollMode> MODE = Property.of(
                    NAME, "mode", ValueType.choice(RagdollMode.class), RagdollMode.LIMP)
            .whenLeftOut("As above, or limp")
            .help(
                    "Animated follows the clip exactly, limp is left to physics, and powered pulls toward the clip with motors. With none set above, it is limp.");

    public static final Property<Double> STRENGTH = Property.of(NAME, "strength", ValueType.NUMBER, 10.0)
            .unit(Unit.of("Hz"))
            .range(0, 60)
            .whenLeftOut("As above, or 10 Hz")
            .startingAt((id, scene, assets) -> inEffect(scene, id, Muscle.STRENGTH))
            .help(
                    "How often a powered limb would swing in a second, whatever its mass. At half the strength it sags four times as far.");

    public static final Property<Double> DAMPING = Property.of(NAME, "damping", ValueType.NUMBER, 1.0)
            .range(0, 100)
            .whenLeftOut("As above, or 1")
            .startingAt((id, scene, assets) -> inEffect(scene, id, Muscle.DAMPING))
            .help(
                    "Calms a powered limb. At 0 it swings on, at 1 it returns with no overshoot, and above that it creeps.");

    public static final Property<Double> BLEND = Property.of(NAME, "blend", ValueType.NUMBER, 0.3)
            .unit(Unit.of("s"))
            .range(0, 60)
            .whenLeftOut("As above, or 0.3 s")
            .startingAt((id, scene, assets) -> inEffect(scene, id, Muscle.BLEND))
            .help("How long a change of mode or of clip takes.");

    public static final Property<Boolean> PINNED = Property.of(NAME, "pinned", ValueType.BOOLEAN, false)
            .help("Holds this bone alone. It follows the clip, or with no clip stays where it was when pinned.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Muscle",
            "What moves a ragdoll, or a bone and all below it: its clip, physics, or both.",
            MODE,
            STRENGTH,
            DAMPING,
            BLEND,
            PINNED);

    private Muscle() {}

    /** Returns the value that holds for a bone or a ragdoll: its own, or else the nearest above it in its ragdoll, or else the default. */
    public static <T> T inEffect(Scene scene, String id, Property<T> property) {
        Entity entity = scene.entity(id);
        while (!property.equals(PINNED)
                && entity.find(property).isEmpty()
                && !entity.has(Ragdoll.COMPONENT)
                && scene.parent(entity.id()).isPresent()) {
            entity = scene.entity(scene.parent(entity.id()).orElseThrow());
        }
        return entity.get(property);
    }
}
