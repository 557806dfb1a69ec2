package dev.ballast.backend;

/** What moves a body. */
public enum BodyType {
    /** Gravity, contacts, joints and forces move it. */
    DYNAMIC,
    /** It moves as told, and nothing pushes it back. */
    KINEMATIC,
    /** It does not move. */
    STATIC
}
