package dev.ballast.bullet;

import dev.ballast.backend.WorldSettings;

/** The project's {@code [physics.bullet]} table. */
record Tuning(int iterations, int jointIterations, int maxSpinSubsteps) {
    static Tuning of(WorldSettings settings) {
        return new Tuning(
                settings.tuning("iterations", 1, 1000, 20),
                settings.tuning("joint_iterations", 1, 1000, 50),
                settings.tuning("max_spin_substeps", 1, 64, 16));
    }
}
