package dev.ballast.simulation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers a step's events and hands them out in a fixed order. One raised between steps belongs to the next. */
final class Events {
    private List<Event> pending = new ArrayList<>();
    private long step = 1;

    /** Returns the step that is running, or is about to. */
    long step() {
        return step;
    }

    void raise(Event.Type type, String entity) {
        pending.add(new Event(step, type, entity, entity, null, null, null));
    }

    void raise(Event.Type type, Touch touch, @Nullable Contact contact) {
        pending.add(new Event(step, type, touch.a.entity, touch.a.body.id, touch.b.entity, touch.b.body.id, contact));
    }

    List<Event> endStep() {
        step++;
        if (pending.isEmpty()) {
            return List.of();
        }
        List<Event> due = pending;
        pending = new ArrayList<>();
        due.sort(Event.ORDER);
        return due;
    }

    List<Event> pending() {
        return List.copyOf(pending);
    }

    void resume(long nextStep, List<Event> raised) {
        step = nextStep;
        pending = new ArrayList<>(raised);
    }
}
