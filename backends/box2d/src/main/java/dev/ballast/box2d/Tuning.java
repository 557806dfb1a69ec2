package dev.ballast.box2d;

import dev.ballast.backend.WorldSettings;

/** The project's {@code [physics.box2d]} table. */
record Tuning(int velocityIterations, int positionIterations, int maxSpeedSubsteps) {
    static Tuning of(WorldSettings settings) {
        return new Tuning(
                settings.tuning("velocity_iterations", 1, 1000, 8),
                settings.tuning("position_iterations", 1, 1000, 3),
                settings.tuning("max_speed_substeps", 1, 256, 16));
    }
}
