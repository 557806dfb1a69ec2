package dev.ballast.formats.model;

import org.joml.Matrix4d;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** A node's place in its parent: scaled, then turned, then moved. */
public record Transform(Vector3dc translation, Quaterniondc rotation, Vector3dc scale) {
    public Matrix4d toMatrix() {
        return new Matrix4d().translationRotateScale(translation, rotation, scale);
    }
}
