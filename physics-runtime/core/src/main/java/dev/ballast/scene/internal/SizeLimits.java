package dev.ballast.scene.internal;

/** How large a scene and its models may be. They are out of the API, as a compiler would copy them into callers and later releases may raise them. */
public final class SizeLimits {
    public static final int MAX_DEPTH = 500;

    /** Generated entities count too. */
    public static final int MAX_ENTITIES = 1_000_000;

    public static final int MAX_TRIANGLES = 5_000_000;

    private SizeLimits() {}
}
