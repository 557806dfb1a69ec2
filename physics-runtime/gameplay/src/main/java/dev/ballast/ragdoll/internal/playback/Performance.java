package dev.ballast.ragdoll.internal.playback;

/** What a frame knows of a ragdoll beyond its bodies. */
public interface Performance {
    Playback playback();

    /** Returns how far the nodes that a bone carries, such as fingers, follow the clip: from 0 when limp to 1. */
    double clipShareOf(String bone);
}
