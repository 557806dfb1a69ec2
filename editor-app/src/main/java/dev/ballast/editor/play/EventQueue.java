package dev.ballast.editor.play;

import dev.ballast.simulation.Event;
import java.util.ArrayList;
import java.util.List;

/** Carries events from the simulation's thread to the window's. When it is full it counts what it drops. */
final class EventQueue {
    static final int CAPACITY = 5_000;

    /**
     * What has come since the last call.
     *
     * @param lastValidStep the step that the run went back to meanwhile, if it did: earlier batches' later events never happened
     */
    record Batch(long lastValidStep, List<TimedEvent> events, long dropped) {}

    private List<TimedEvent> waiting = new ArrayList<>();
    private long dropped;
    private long lastValidStep = Long.MAX_VALUE;

    synchronized void offer(List<Event> events, double time) {
        int taken = Math.min(events.size(), CAPACITY - waiting.size());
        events.subList(0, taken).forEach(event -> waiting.add(new TimedEvent(event, time)));
        dropped += events.size() - taken;
    }

    synchronized void cutAfter(long step) {
        waiting.removeIf(timed -> timed.event().step() > step);
        lastValidStep = Math.min(lastValidStep, step);
    }

    synchronized Batch drain() {
        Batch batch = new Batch(lastValidStep, waiting, dropped);
        waiting = new ArrayList<>();
        dropped = 0;
        lastValidStep = Long.MAX_VALUE;
        return batch;
    }
}
