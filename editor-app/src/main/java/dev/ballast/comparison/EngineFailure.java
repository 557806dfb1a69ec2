package dev.ballast.comparison;

import dev.ballast.backend.BackendManifest;
import dev.ballast.simulation.SimulationException;
import java.util.Objects;

/** An engine could not start, or could not go on. */
final class EngineFailure extends Exception {
    private static final long serialVersionUID = 1;

    EngineFailure(String sentence) {
        super(sentence);
    }

    EngineFailure(BackendManifest engine, long step, Throwable cause) {
        super(engine.displayName() + " stopped in step " + step + ": " + reasonOf(cause) + ".", cause);
    }

    String sentence() {
        return String.valueOf(getMessage());
    }

    /** The runtime's own message names the engine again. */
    private static String reasonOf(Throwable thrown) {
        Throwable cause =
                thrown instanceof SimulationException ? Objects.requireNonNullElse(thrown.getCause(), thrown) : thrown;
        return Objects.requireNonNullElse(cause.getMessage(), cause.toString()).replaceFirst("\\.$", "");
    }
}
