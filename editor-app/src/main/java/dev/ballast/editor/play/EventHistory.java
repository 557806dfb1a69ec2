package dev.ballast.editor.play;

import java.util.List;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The latest events of a run, oldest first. They outlast Stop, so that they can be read in peace. */
public final class EventHistory {
    static final int KEPT = 20_000;

    private final ObservableList<TimedEvent> events = FXCollections.observableArrayList();
    private final ObservableList<TimedEvent> view = FXCollections.unmodifiableObservableList(events);
    private final ReadOnlyLongWrapper dropped = new ReadOnlyLongWrapper();
    private long forgotten;

    public ObservableList<TimedEvent> events() {
        return view;
    }

    /** How many events came faster than the window could take them. */
    public ReadOnlyLongProperty droppedProperty() {
        return dropped.getReadOnlyProperty();
    }

    /** Returns how many events have made room for later ones. */
    public long forgotten() {
        return forgotten;
    }

    public void clear() {
        forgotten = 0;
        events.clear();
        dropped.set(0);
    }

    void takeFrom(EventQueue queue) {
        EventQueue.Batch batch = queue.drain();
        if (!events.isEmpty() && events.get(events.size() - 1).event().step() > batch.lastValidStep()) {
            events.setAll(events.stream()
                    .filter(timed -> timed.event().step() <= batch.lastValidStep())
                    .toList());
        }
        List<TimedEvent> fresh = batch.events();
        int excess = events.size() + fresh.size() - KEPT;
        if (excess > 0) {
            forgotten += excess;
            events.remove(0, excess);
        }
        events.addAll(fresh);
        dropped.set(dropped.get() + batch.dropped());
    }
}
