package dev.ballast.simulation;

import java.util.Optional;

/** Code that runs in every step, before the solve: a script, a character, a vehicle. */
@FunctionalInterface
public interface Behaviour {
    /** Reads the simulation, edits it and pushes commands, which act in this step. They are not logged as inputs. */
    void beforeSolve(Simulation simulation);

    /** Returns an immutable copy of all that it carries from step to step, for a {@link Snapshot}. One from a {@link BehaviourProvider} is asked for each {@link Frame}. */
    default Optional<Object> saveState() {
        return Optional.empty();
    }

    /** Goes back to what {@link #saveState()} returned. */
    default void restoreState(Object state) {}
}
