package dev.ballast.mod.internal;

import dev.ballast.scene.Entity;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.internal.Overseer;
import java.util.List;

/** Posts what happens in simulations. */
record Herald(Bus events) implements Overseer {
    @Override
    public boolean admits(Entity entity, Simulation simulation) {
        return events.admits(entity, mod -> {});
    }

    @Override
    public void afterSolve(Simulation simulation, List<Event> happened) {
        boolean collisions = events.hasHandlersFor(Posted.Collision.class);
        boolean triggers = events.hasHandlersFor(Posted.Trigger.class);
        for (Event event : collisions || triggers ? happened : List.<Event>of()) {
            if (collisions
                    && (event.type() == Event.Type.COLLISION_STARTED || event.type() == Event.Type.COLLISION_ENDED)) {
                events.post(new Posted.Collision(simulation, event));
            } else if (triggers
                    && (event.type() == Event.Type.TRIGGER_ENTERED || event.type() == Event.Type.TRIGGER_EXITED)) {
                events.post(new Posted.Trigger(simulation, event));
            }
        }
    }
}
