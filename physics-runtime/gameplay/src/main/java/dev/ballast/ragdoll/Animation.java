package dev.ballast.ragdoll;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;

/** Chooses the clip that a ragdoll's animated, powered and pinned bones follow. */
public final class Animation {
    private static final String NAME = "animation";

    public static final Property<String> CLIP = Property.of(NAME, "clip", RigLookups.CLIP, "")
            .whenLeftOut("The rest pose")
            .help("The name of one of the model's clips. It starts from its beginning when it is chosen.");

    public static final Property<Double> SPEED = Property.of(NAME, "speed", ValueType.NUMBER, 1.0)
            .range(-10, 10)
            .help("How fast the clip plays. At 0 it stands still, and below that it plays backward.");

    public static final Property<Boolean> LOOP = Property.of(NAME, "loop", ValueType.BOOLEAN, true)
            .help("Starts the clip again at its end, instead of holding its last pose.");

    public static final ComponentType COMPONENT =
            ComponentType.of(NAME, "Animation", "The clip that a ragdoll follows.", CLIP, SPEED, LOOP);

    private Animation() {}
}
