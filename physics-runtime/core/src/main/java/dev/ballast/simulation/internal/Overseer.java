package dev.ballast.simulation.internal;

import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Simulation;
import java.util.List;

/** Has a say in every simulation of a project, as a {@linkplain Project#withRole role} of it. It is called on each one's own thread. */
public interface Overseer {
    Overseer NONE = new Overseer() {};

    /** Tells whether an entity that an edit adds may come in. If not, the edit goes on without it and all below it. It must submit no edit itself. */
    default boolean admits(Entity entity, Simulation simulation) {
        return true;
    }

    /** Hears of a step's events, after the behaviours and before the listeners. Its commands act in the next step. */
    default void afterSolve(Simulation simulation, List<Event> events) {}
}
