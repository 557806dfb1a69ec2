package dev.ballast.simulation;

import dev.ballast.scene.ComponentType;

/**
 * Gives each entity that has a component a behaviour of its own, in every simulation, for as long as it has the component. It is
 * found by {@link java.util.ServiceLoader}, or as a {@linkplain ComponentType#withRole role} of a project's own component.
 * These behaviours run after those that were added by hand, in the order of their entities' ids.
 */
public interface BehaviourProvider {
    ComponentType component();

    /** Returns a new behaviour. A restored simulation makes its behaviours anew, and gives each the state that it saved. */
    Behaviour behaviourOf(String entityId);

    /**
     * Tells whether its behaviours run last, once the step's other commands are carried out. They then see each body with the velocity
     * that the solve starts from, as a rider must see its platform. Their own commands act in the same step, except that a hold, a passing
     * or a drive acts in the next.
     */
    default boolean runsAfterCommands() {
        return false;
    }
}
