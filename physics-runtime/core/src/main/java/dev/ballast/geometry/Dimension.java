package dev.ballast.geometry;

import java.util.Locale;

/** One of a scene's two worlds. The 2D world is the XY plane. */
public enum Dimension {
    THREE_D("3d"),
    TWO_D("2d");

    private final String key;

    Dimension(String key) {
        this.key = key;
    }

    /** Returns "3d" or "2d", as files and the command line write it. */
    public String key() {
        return key;
    }

    /** Returns "3D" or "2D". */
    public String label() {
        return key.toUpperCase(Locale.ROOT);
    }
}
