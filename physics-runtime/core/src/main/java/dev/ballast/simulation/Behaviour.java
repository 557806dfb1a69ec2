package dev.ballast.simulation;

import dev.ballast.scene.Data;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Optional;

/** Code that runs in every step, before the solve: a script, a character, a vehicle. */
@FunctionalInterface
public interface Behaviour {
    /** Reads the simulation, edits it and pushes commands, which act in this step. They are not logged as inputs. */
    void beforeSolve(Simulation simulation);

    /** Hears of the step's events, in their order, before the listeners do. Its commands act in the next step. */
    default void afterSolve(Simulation simulation, List<Event> events) {}

    /** Runs at the end of each {@link Simulation#advance} that is not paused, whether or not a step was due, and of each {@link Simulation#step()}. */
    default void afterFrame(Simulation simulation, double seconds) {}

    /** Returns what has gone wrong in it, for {@link Simulation#problems()}. */
    default List<Problem> problems() {
        return List.of();
    }

    /** Tells whether {@link #saveState()} has all that it carries. If not, no snapshot {@linkplain Snapshot#isExact is exact}. */
    default boolean savesAllState() {
        return true;
    }

    /** Returns an immutable copy of what it carries from step to step, for a {@link Snapshot}. One from a {@link BehaviourProvider} is asked for each {@link Frame}. */
    default Optional<Object> saveState() {
        return Optional.empty();
    }

    /** Goes back to what {@link #saveState()} returned. */
    default void restoreState(Object state) {}

    /**
     * Returns what it carries as flags, numbers, text, vectors and lists of those, for {@link Simulation#toBytes()}. One from a {@link BehaviourProvider}
     * is asked. With none, it starts afresh from those bytes.
     */
    default Optional<List<Object>> exportState() {
        return Optional.empty();
    }

    /** Takes up what {@link #exportState()} returned in the same build, before its first step. It comes as {@link Data}, in which a vector is a list. */
    default void importState(List<?> stored) {}
}
