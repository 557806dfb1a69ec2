package dev.ballast.backend;

import dev.ballast.geometry.Pose;

/**
 * A joint as a backend gets it: two frames, and a limit for each axis of the second in the first. The runtime
 * implements this, and later releases may add to it. The bodies may be anywhere, even in breach of the limits, when the
 * joint is added: only the frames say where its zero is.
 */
public interface JointDefinition {
    /** Stands for the fixed world in place of a body. */
    int WORLD = -1;

    /** Returns the preset that the limits follow, so that a backend can use its engine's special joint. In 2D it is never spherical. */
    JointKind kind();

    /** Returns the first body's id, or {@link #WORLD}. */
    int body1();

    /** Returns the second body's id. */
    int body2();

    /** Returns the first frame in the space of the first body's origin, or in the world. */
    Pose frame1();

    /** Returns the second frame in the space of the second body's origin. */
    Pose frame2();

    /**
     * Returns an axis's limit. The runtime turns and shifts the first frame so that every limit is symmetric about zero,
     * and an angular one is free or reaches less than π. Angles follow the right-hand rule. In 3D the angle about X is
     * the twist, and those about Y and Z bound an oval cone that the second X axis stays in. Where
     * only one angular axis moves, it is X in 3D. In 2D it is Z, and the axes that do not exist there are locked.
     */
    Limit limit(JointAxis axis);

    /** Returns the least and the greatest distance between the frames' origins, in metres; free except on a distance joint. */
    Limit distance();

    /** Tells whether the two bodies still collide. One joint that says no is enough to stop them. */
    boolean collideConnected();

    /** Tells whether {@link World#setDrive} may be called for an axis, which is then not locked. */
    boolean isDriven(JointAxis axis);

    /** Tells whether it can break, so that {@link World#readLoad} will be called after each step and not only on demand. */
    boolean isBreakable();
}
