package dev.ballast.comparison;

import dev.ballast.simulation.Frame;

/** A step, counted from 1, and the simulated time at its end. */
public record When(long step, double seconds) {
    static When of(Frame frame) {
        return new When(frame.step(), frame.time());
    }
}
