package dev.ballast.ragdoll;

/** What moves a bone of a ragdoll. Later releases may add more. */
public enum RagdollMode {
    /** The clip alone. The bone pushes what it meets, and nothing pushes it. */
    ANIMATED,
    /** Physics alone. */
    LIMP,
    /** Physics, with a motor in the joint that pulls the bone toward the clip's pose. */
    POWERED
}
