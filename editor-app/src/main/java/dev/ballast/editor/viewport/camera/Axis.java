package dev.ballast.editor.viewport.camera;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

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

    /** Returns the axis along which a direction runs furthest, either way. */
    public static Axis nearest(Vector3dc direction) {
        return of(direction.maxComponent());
    }

    public static Axis of(int component) {
        return List.of(X, Y, Z).get(component);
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
        return of((component + 1) % 3);
    }
}
