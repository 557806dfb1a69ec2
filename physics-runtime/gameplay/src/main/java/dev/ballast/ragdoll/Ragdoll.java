package dev.ballast.ragdoll;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;

/** Makes an entity a ragdoll of a rigged model. Its bones appear below it, and what is changed on them is stored on it. */
public final class Ragdoll {
    private static final String NAME = "ragdoll";

    public static final Property<String> MODEL =
            Property.of(NAME, "model", ValueType.asset("mesh"), "").help("A glTF model with a skin.");

    public static final Property<Boolean> BAKED = Property.of(NAME, "baked", ValueType.BOOLEAN, false)
            .help("Generates no bones, as they are ordinary entities below this one.");

    public static final Property<Boolean> LINKED = Property.of(NAME, "linked", ValueType.BOOLEAN, true)
            .label("Link left and right")
            .help(
                    "In the editor, what is changed on a left bone is mirrored on the right one, and the other way round.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Ragdoll",
            "Bodies and joints made from a model's skeleton, which its skin follows.",
            MODEL,
            LINKED,
            BAKED);

    private Ragdoll() {}
}
