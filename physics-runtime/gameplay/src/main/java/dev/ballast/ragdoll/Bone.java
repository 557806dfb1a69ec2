package dev.ballast.ragdoll;

import dev.ballast.ragdoll.internal.RigLookups;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;

/** Ties a body below a {@link Ragdoll} to a node of its model. The same entity holds the joint by which it hangs from its parent bone. */
public final class Bone {
    private static final String NAME = "bone";

    public static final Property<String> NODE =
            Property.of(NAME, "node", RigLookups.NODE, "").help("The node of the model that follows this body.");

    public static final Property<String> PART = Property.of(NAME, "part", ValueType.TEXT, "")
            .label("Body part")
            .help("What it is on any rig, such as left-shin. Tuning is mirrored and copied by this.");

    public static final ComponentType COMPONENT = ComponentType.of(NAME, "Bone", "A part of a ragdoll.", NODE, PART);

    private Bone() {}
}
