package dev.ballast.simulation;

/** A backend failed. The simulation cannot go on and should be closed; the scene is untouched. */
public final class SimulationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SimulationException(String message, Throwable cause) {
        super(message, cause);
    }
}
