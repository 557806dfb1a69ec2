package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.ragdoll.internal.playback.Performance;
import dev.ballast.ragdoll.internal.playback.Playback;
import java.util.List;

/**
 * All that a ragdoll carries from step to step.
 *
 * @param idle whether it is wholly limp, so that a step has only its clip to move on
 */
record RagdollState(Limbs limbs, Playback playback, List<Effort> efforts, Crossings crossings, boolean idle)
        implements Performance {
    @Override
    public double clipShareOf(String bone) {
        return limbs.indexOf(bone).map(index -> efforts.get(index).clipShare()).orElse(0.0);
    }
}
