package dev.ballast.scene;

/** Makes the runtime-only entities that a component stands for, such as the bones of a ragdoll. */
@FunctionalInterface
public interface Generator {
    /**
     * Returns the parts as a scene of their own. They appear below the owner with the ids {@code owner/part}, and
     * references among them are re-pointed to match. The parts must follow from the owner's components alone: it is
     * not asked again when the owner is moved or renamed.
     */
    Scene generate(Entity owner);
}
