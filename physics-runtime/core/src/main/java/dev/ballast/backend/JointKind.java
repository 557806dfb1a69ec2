package dev.ballast.backend;

/** The presets of a joint's six axes. Later releases may add more. */
public enum JointKind {
    /** Nothing moves. */
    FIXED,
    /** A ball and socket: it twists about the axis and swings away from it. */
    SPHERICAL,
    /** A hinge: it turns about the axis. */
    REVOLUTE,
    /** A slider: it moves along the axis. */
    PRISMATIC,
    /** A rod or a rope: only the distance between the anchors is held. */
    DISTANCE,
    /** Each axis has its own limit and drive. */
    SIX_DOF
}
