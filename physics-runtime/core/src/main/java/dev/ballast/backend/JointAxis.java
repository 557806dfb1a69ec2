package dev.ballast.backend;

/** One of the six ways in which a joint's second frame can move in its first. X is the joint's axis. */
public enum JointAxis {
    LINEAR_X,
    LINEAR_Y,
    LINEAR_Z,
    ANGULAR_X,
    ANGULAR_Y,
    ANGULAR_Z;

    public boolean isAngular() {
        return compareTo(ANGULAR_X) >= 0;
    }
}
