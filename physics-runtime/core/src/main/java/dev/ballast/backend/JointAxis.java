package dev.ballast.backend;

import dev.ballast.geometry.Dimension;

/** One of the six ways in which a joint's second frame can move in its first. X is the joint's axis. */
public enum JointAxis {
    LINEAR_X(0),
    LINEAR_Y(1),
    LINEAR_Z(2),
    ANGULAR_X(0),
    ANGULAR_Y(1),
    ANGULAR_Z(2);

    private final int component;

    JointAxis(int component) {
        this.component = component;
    }

    /** Returns 0 for X, 1 for Y and 2 for Z. */
    public int component() {
        return component;
    }

    public boolean isAngular() {
        return compareTo(ANGULAR_X) >= 0;
    }

    /** Tells whether a body can move this way. In 2D it moves along X and Y, and turns about Z. */
    public boolean existsIn(Dimension dimension) {
        return dimension == Dimension.THREE_D || isAngular() == (component == 2);
    }
}
