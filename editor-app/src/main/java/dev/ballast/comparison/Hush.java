package dev.ballast.comparison;

import dev.ballast.simulation.Simulation;
import java.util.logging.Logger;

/** Keeps runs in the background out of the log, where "Bullet runs the 3D world" would read as a change of engine. */
public final class Hush {
    private static final ThreadLocal<Boolean> HUSHED = ThreadLocal.withInitial(() -> false);

    /** A logger that nobody holds is collected, and its filter with it. */
    private static final Logger SIMULATIONS = Logger.getLogger(Simulation.class.getPackageName());

    static {
        SIMULATIONS.setFilter(line -> !HUSHED.get());
    }

    private Hush() {}

    public static void thisThread(boolean hushed) {
        HUSHED.set(hushed);
    }
}
