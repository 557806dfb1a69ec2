package dev.ballast.editor.play;

import dev.ballast.simulation.Event;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicLong;

/** Carries events from the simulation's thread to the window's. When it is full it counts what it drops, and never waits. */
final class EventQueue {
    static final int CAPACITY = 5_000;

    private final BlockingQueue<TimedEvent> queue = new ArrayBlockingQueue<>(CAPACITY);
    private final AtomicLong dropped = new AtomicLong();

    // The simulation's thread alone touches these.
    private long step;
    private double time;

    void listenTo(Simulation simulation) {
        simulation.onEvent(event -> offer(event, simulation));
    }

    List<TimedEvent> drain() {
        List<TimedEvent> events = new ArrayList<>();
        queue.drainTo(events);
        return events;
    }

    /** Returns how many were dropped since the last call. */
    long takeDropped() {
        return dropped.getAndSet(0);
    }

    private void offer(Event event, Simulation simulation) {
        if (event.step() != step) {
            step = event.step();
            time = simulation.frame().time();
        }
        if (!queue.offer(new TimedEvent(event, time))) {
            dropped.incrementAndGet();
        }
    }
}
