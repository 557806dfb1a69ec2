package dev.ballast.component;

/** The forms that a collider can name. Later releases may add more. */
public enum ShapeKind {
    BOX,
    SPHERE,
    CAPSULE,
    CYLINDER,
    HULL,
    MESH,
    HEIGHTFIELD,
    POLYGON,
    CHAIN
}
