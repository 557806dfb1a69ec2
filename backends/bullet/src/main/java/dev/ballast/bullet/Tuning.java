package dev.ballast.bullet;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.WorldSettings;
import java.util.stream.Stream;

/** The project's {@code [physics.bullet]} table. */
record Tuning(int iterations, int jointIterations, int maxSpinSubsteps) {
    /** Bullet starts each solve of a joint from nothing, and a drive that holds a long limb out takes longer to get there. */
    private static final int DRIVEN_FACTOR = 4;

    int iterationsFor(JointDefinition joint) {
        return jointIterations * (Stream.of(JointAxis.values()).anyMatch(joint::isDriven) ? DRIVEN_FACTOR : 1);
    }

    static Tuning of(WorldSettings settings) {
        return new Tuning(
                settings.tuning("iterations", 1, 1000, 20),
                settings.tuning("joint_iterations", 1, 1000, 50),
                settings.tuning("max_spin_substeps", 1, 64, 16));
    }
}
