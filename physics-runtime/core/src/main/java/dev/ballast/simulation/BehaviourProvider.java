package dev.ballast.simulation;

import dev.ballast.scene.ComponentType;

/**
 * Gives each entity that has a component a behaviour of its own, in every simulation, for as long as it has the component. It is
 * found by {@link java.util.ServiceLoader}. These behaviours run after those that were added by hand, in the order of their entities' ids.
 */
public interface BehaviourProvider {
    ComponentType component();

    /** Returns a new behaviour. A restored simulation makes its behaviours anew, and gives each the state that it saved. */
    Behaviour behaviourOf(String entityId);
}
