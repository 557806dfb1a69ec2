package dev.ballast.bullet;

import com.jme3.math.Matrix3f;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.ballast.geometry.Pose;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Converts vectors and rotations to and from the binding's. */
final class BulletMath {
    private BulletMath() {}

    static Vector3f vector(Vector3dc v) {
        return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
    }

    static Quaternion rotation(Quaterniondc q) {
        return new Quaternion((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w());
    }

    static Matrix3f basis(Pose pose) {
        return rotation(pose.rotation()).toRotationMatrix();
    }

    static Vector3d copy(Vector3f v, Vector3d dest) {
        return dest.set(v.x, v.y, v.z);
    }
}
