package dev.ballast.simulation;

import dev.ballast.geometry.Dimension;
import java.util.List;
import java.util.Map;

/** A simulation between two steps, to go back to or to copy. It is immutable, and lives in memory only; {@link Simulation#toBytes} is for files. */
public final class Snapshot {

    final Frame frame;
    final SavedPopulation population;
    final Map<Dimension, Realm.Saved> realms;
    final List<Command> commands;
    final Outside outside;

    /** What the simulation keeps apart from its worlds. */
    record Outside(
            double owedSteps,
            HeldCommands held,
            Players players,
            Journal.Saved journal,
            List<Behaviours.Saved> behaviours,
            boolean hasAllState) {}

    Snapshot(
            Frame frame,
            SavedPopulation population,
            Map<Dimension, Realm.Saved> realms,
            List<Command> commands,
            Outside outside) {
        this.frame = frame;
        this.population = population;
        this.realms = realms;
        this.commands = commands;
        this.outside = outside;
    }

    public Frame frame() {
        return frame;
    }

    /**
     * Tells whether every running engine and behaviour saved all its state, so that a restored simulation repeats the original to the
     * bit. Otherwise it goes on from the same poses and velocities, and drifts apart wherever bodies touch.
     */
    public boolean isExact() {
        return outside.hasAllState() && realms.values().stream().allMatch(Realm.Saved::isExact);
    }

    /** Returns about how much memory it holds, apart from the blueprint, for those who keep many. */
    public long approximateBytes() {
        return population.approximateBytes()
                + realms.values().stream()
                        .flatMap(realm -> realm.state().stream())
                        .mapToLong(state -> state.length)
                        .sum();
    }
}
