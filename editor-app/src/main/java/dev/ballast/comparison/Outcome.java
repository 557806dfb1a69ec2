package dev.ballast.comparison;

import java.util.Comparator;
import java.util.stream.Stream;

/** What a difference amounts to, from the mildest on. */
public enum Outcome {
    /** Within the tolerance. */
    AGREES("agree"),
    /** Past the tolerance, but a nudge does the like on one engine. */
    CHAOTIC("chaotic"),
    /** Past the tolerance, and the engine is the cause. */
    DIFFERS("different");

    private final String key;

    Outcome(String key) {
        this.key = key;
    }

    public String key() {
        return key;
    }

    static Outcome worst(Stream<Outcome> outcomes) {
        return outcomes.max(Comparator.naturalOrder()).orElse(AGREES);
    }
}
