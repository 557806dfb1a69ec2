package dev.ballast.backend;

import dev.ballast.scene.internal.Spelling;
import java.util.Map;

/** What stays fixed for the life of a {@link World}. When any of it changes, the runtime builds a new one. */
public final class WorldSettings {
    private final double stepSeconds;
    private final int capacity;
    private final Map<String, Object> tuning;

    private WorldSettings(double stepSeconds, int capacity, Map<String, Object> tuning) {
        this.stepSeconds = stepSeconds;
        this.capacity = capacity;
        this.tuning = tuning;
    }

    /** Returns settings as the runtime makes them, for a backend's own tests. The tuning is the project's table for that backend. */
    public static WorldSettings of(double stepSeconds, int capacity, Map<String, Object> tuning) {
        return new WorldSettings(stepSeconds, capacity, Map.copyOf(tuning));
    }

    /** Returns the seconds of each {@link World#step()}: a tick, divided by the substeps. */
    public double stepSeconds() {
        return stepSeconds;
    }

    /** Returns the most colliders that the world will hold, and also the most bodies. */
    public int capacity() {
        return capacity;
    }

    /**
     * Returns a whole number from the project's {@code [physics.<id>]} table. It may be in quotes, and its key in any letter case.
     *
     * @throws IllegalArgumentException with a message for the user, if it is there but is no number in the range
     */
    public int tuning(String key, int min, int max, int fallback) {
        Object value = tuning.entrySet().stream()
                .filter(entry -> Spelling.fold(entry.getKey()).equals(Spelling.fold(key)))
                .min(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .orElse(null);
        if (value == null) {
            return fallback;
        }
        if (value instanceof String quoted && quoted.strip().matches("[-+]?\\d+(\\.\\d*)?")) {
            value = Double.valueOf(quoted.strip());
        }
        if (value instanceof Number number
                && number.doubleValue() == number.intValue()
                && number.intValue() >= min
                && number.intValue() <= max) {
            return number.intValue();
        }
        throw new IllegalArgumentException(
                "\"" + key + "\" in project.toml must be a whole number from " + min + " to " + max);
    }
}
