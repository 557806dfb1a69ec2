package dev.ballast.jolt;

import dev.ballast.backend.WorldSettings;

/**
 * The project's {@code [physics.jolt]} table.
 *
 * @param threads how many threads share a step, the caller's included
 */
record Tuning(int velocitySteps, int positionSteps, int motorSteps, int threads, int maxContacts) {
    private static final int MOST_CONTACTS = 1 << 20;

    static Tuning of(WorldSettings settings) {
        int cores = Runtime.getRuntime().availableProcessors();
        int contacts = (int) Math.min(MOST_CONTACTS, Math.max(1 << 16, 8L * settings.capacity()));
        return new Tuning(
                settings.tuning("velocity_steps", 2, 255, 10),
                settings.tuning("position_steps", 1, 255, 2),
                settings.tuning("motor_steps", 2, 255, 40),
                settings.tuning("threads", 1, 64, Math.min(cores, 16)),
                settings.tuning("max_contacts", 1024, MOST_CONTACTS, contacts));
    }
}
