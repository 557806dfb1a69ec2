package dev.ballast.benchmarks;

import dev.ballast.geometry.Dimension;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One box of a benchmark's scene. A moving one weighs 1 kg for each cubic metre, or in 2D for each square metre. */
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

    double massIn(Dimension world) {
        return size.x() * size.y() * (world == Dimension.TWO_D ? 1 : size.z());
    }

    /** One that starts with a speed has no friction, and so keeps it. */
    double friction() {
        return speed == 0 ? 0.5 : 0;
    }
}
