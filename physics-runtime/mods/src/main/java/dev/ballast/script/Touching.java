package dev.ballast.script;

import dev.ballast.simulation.Event;
import dev.ballast.simulation.Simulation;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells a script what its entity has met, stayed with and left in a step. */
record Touching(Simulation simulation, String id, Script script, ScriptType type) {
    void tell(List<Event> events) {
        Set<String> entered = new HashSet<>();
        for (Event event : events) {
            boolean first = id.equals(event.a()) || id.equals(event.bodyA());
            if (event.b().isPresent()
                    && (first || id.equals(event.b().get()) || event.bodyB().equals(Optional.of(id)))) {
                String other = first ? event.b().get() : event.a();
                entered.add(other);
                tell(event, other);
            }
        }
        if (type.overrides("onCollisionStay")) {
            simulation.contacts(id).stream()
                    .filter(contact -> !entered.contains(contact.b()))
                    .forEach(contact -> script.onCollisionStay(contact.b(), contact));
        }
        if (type.overrides("onTriggerStay")) {
            simulation.overlapping(id).stream()
                    .filter(other -> !entered.contains(other))
                    .forEach(script::onTriggerStay);
        }
    }

    private void tell(Event event, String other) {
        switch (event.type()) {
            case COLLISION_STARTED ->
                event.contact()
                        .ifPresent(contact -> script.onCollisionEnter(
                                other, contact.b().equals(other) ? contact : contact.flipped()));
            case COLLISION_ENDED -> script.onCollisionExit(other);
            case TRIGGER_ENTERED -> script.onTriggerEnter(other);
            case TRIGGER_EXITED -> script.onTriggerExit(other);
            default -> {}
        }
    }
}
