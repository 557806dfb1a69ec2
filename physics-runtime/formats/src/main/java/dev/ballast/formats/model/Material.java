package dev.ballast.formats.model;

import org.joml.Vector4dc;

/** How a surface is coloured. */
public final class Material {
    private final Vector4dc color;
    private final boolean doubleSided;

    Material(Vector4dc color, boolean doubleSided) {
        this.color = color;
        this.doubleSided = doubleSided;
    }

    /** Returns red, green, blue and opacity from 0 to 1, in linear light. */
    public Vector4dc color() {
        return color;
    }

    public boolean isDoubleSided() {
        return doubleSided;
    }
}
