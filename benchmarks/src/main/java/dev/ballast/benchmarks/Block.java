package dev.ballast.benchmarks;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One box of a benchmark's scene. A moving one weighs 1 kg. */
record Block(Vector3dc position, Vector3dc size, Role role, double speed) {
    /** What a block does. */
    enum Role {
        FIXED,
        /** It is dynamic, and may sleep. */
        RESTING,
        /** It is dynamic, and never sleeps. */
        AWAKE
    }

    static Block fixed(double x, double y, double z, double width, double height, double depth) {
        return new Block(new Vector3d(x, y, z), new Vector3d(width, height, depth), Role.FIXED, 0);
    }

    static Block unit(double x, double y, double z, Role role, double speed) {
        return new Block(new Vector3d(x, y, z), new Vector3d(1), role, speed);
    }

    boolean moves() {
        return role != Role.FIXED;
    }

    /** One that starts with a speed has no friction, and so keeps it. */
    double friction() {
        return speed == 0 ? 0.5 : 0;
    }
}
