package dev.ballast.editor.viewport.camera;

import org.joml.Vector3d;

/** A world axis, with the colour that grid, gizmo and axis widget give it. */
public enum Axis {
    X(0, 0xf0475c),
    Y(1, 0x7ccb2b),
    Z(2, 0x3390f7);

    private final int component;
    private final int rgb;

    Axis(int component, int rgb) {
        this.component = component;
        this.rgb = rgb;
    }

    /** Returns this axis's index in a vector. */
    public int component() {
        return component;
    }

    public int rgb() {
        return rgb;
    }

    public Vector3d direction() {
        return new Vector3d().setComponent(component, 1);
    }

    /** Returns the axis after this one, going round. */
    public Axis next() {
        return values()[(component + 1) % 3];
    }
}
