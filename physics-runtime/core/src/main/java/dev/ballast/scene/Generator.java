package dev.ballast.scene;

/** Makes the runtime-only entities that a component stands for, such as the bones of a ragdoll. */
@FunctionalInterface
public interface Generator {
    /**
     * Returns the parts as a scene of their own. They appear below the owner with the ids {@code owner/part}, and
     * references among them are re-pointed to match. The same owner must always give the same parts.
     */
    Scene generate(Entity owner);
}
