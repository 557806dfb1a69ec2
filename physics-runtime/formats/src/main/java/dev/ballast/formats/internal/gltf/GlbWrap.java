package dev.ballast.formats.internal.gltf;

/** What lies beyond a written texture's edge. */
public enum GlbWrap {
    REPEAT(10497),
    MIRROR(33648),
    CLAMP(33071);
    private final int code;

    GlbWrap(int code) {
        this.code = code;
    }

    int code() {
        return code;
    }
}
