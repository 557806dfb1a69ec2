package dev.ballast.editor.play;

import dev.ballast.simulation.Event;

/** An event, and the simulated time in seconds at the end of its step. */
public record TimedEvent(Event event, double time) {}
