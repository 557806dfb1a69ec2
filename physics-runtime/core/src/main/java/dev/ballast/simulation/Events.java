package dev.ballast.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers a step's events and hands them out in a fixed order. One raised between steps belongs to the next. */
final class Events {
    private final List<Consumer<Event>> listeners = new CopyOnWriteArrayList<>();
    private List<Event> pending = new ArrayList<>();
    private long step = 1;

    void listen(Consumer<Event> listener) {
        listeners.add(listener);
    }

    /** Returns the step that is running, or is about to. */
    long step() {
        return step;
    }

    void raise(Event.Type type, String entity) {
        raise(type, entity, null, null);
    }

    void raise(Event.Type type, String a, @Nullable String b, @Nullable Contact contact) {
        pending.add(new Event(step, type, a, b, contact));
    }

    /** Ends the step. A listener may edit the scene, and what that raises waits for the next step. */
    void deliver() {
        step++;
        if (pending.isEmpty()) {
            return;
        }
        List<Event> due = pending;
        pending = new ArrayList<>();
        due.sort(Event.ORDER);
        for (Event event : due) {
            listeners.forEach(listener -> listener.accept(event));
        }
    }
}
