package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.ComponentType;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;

/** Gives every ragdoll of every simulation its behaviour. */
public final class RagdollBehaviours implements BehaviourProvider {
    @Override
    public ComponentType component() {
        return Ragdoll.COMPONENT;
    }

    @Override
    public Behaviour behaviourOf(String entityId) {
        return new RagdollBehaviour(entityId);
    }
}
