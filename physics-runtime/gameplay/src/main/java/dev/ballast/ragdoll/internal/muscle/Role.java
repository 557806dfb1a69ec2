package dev.ballast.ragdoll.internal.muscle;

/** What a bone's mode comes to, given the bone above it. */
enum Role {
    /** Pinned with no clip: held where it is. */
    STILL,
    /** Held to the clip's place in the world. */
    LEADING,
    /** Held to the clip's place against its parent, which is held too. */
    CARRIED,
    /** Animated below a bone that physics moves. Holding it would nail that one down, so its joint follows the clip with great strength. */
    STIFF,
    POWERED,
    LIMP;

    boolean isHeld() {
        return this == STILL || isGuided();
    }

    boolean isGuided() {
        return this == LEADING || this == CARRIED;
    }
}
