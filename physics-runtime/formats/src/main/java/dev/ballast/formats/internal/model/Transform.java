package dev.ballast.formats.internal.model;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A node's place in its parent: scaled, then turned, then moved. */
public record Transform(Vector3dc translation, Quaterniondc rotation, Vector3dc scale) {
    public Transform {
        translation = new Vector3d(translation);
        rotation = new Quaterniond(rotation);
        scale = new Vector3d(scale);
    }
    /** Takes a matrix apart. A mirror goes to X, and shear is lost. */
    public static Transform of(Matrix4dc matrix) {
        double side = matrix.determinant3x3() < 0 ? -1 : 1;
        Quaterniond rotation = matrix.scale(side, 1, 1, new Matrix4d())
                .getUnnormalizedRotation(new Quaterniond())
                .normalize();
        return new Transform(
                matrix.getTranslation(new Vector3d()),
                rotation.isFinite() ? rotation : new Quaterniond(),
                matrix.getScale(new Vector3d()).mul(side, 1, 1));
    }

    public Matrix4d toMatrix() {
        return new Matrix4d().translationRotateScale(translation, rotation, scale);
    }
}
