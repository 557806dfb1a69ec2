package dev.ballast.geometry;

import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Conversions between rotations and angles, in radians. */
public final class Rotations {
    private Rotations() {}

    /** Returns Ry·Rx·Rz. */
    public static Quaterniond fromAngles(double x, double y, double z) {
        return about(0, 1, 0, y).mul(about(1, 0, 0, x)).mul(about(0, 0, 1, z));
    }

    /** Returns the angles x, y and z for which the rotation is Ry·Rx·Rz. Looking straight up or down, z is 0. */
    public static Vector3d toAngles(Quaterniondc rotation) {
        Matrix3d m = new Matrix3d().set(rotation);
        double cosX = Math.hypot(m.m01, m.m11);
        double x = Math.atan2(-m.m21, cosX);
        return cosX < 1e-8
                ? new Vector3d(x, Math.atan2(-m.m02, m.m00), 0)
                : new Vector3d(x, Math.atan2(m.m20, m.m22), Math.atan2(m.m01, m.m11));
    }

    /** Returns the turn about a unit axis. JOML's own derives the cosine from the sine, and loses half the digits near 180°. */
    public static Quaterniond about(double x, double y, double z, double angle) {
        double sine = Math.sin(angle / 2);
        return new Quaterniond(x * sine, y * sine, z * sine, Math.cos(angle / 2));
    }

    /** Returns how far a rotation turns about X, with its swing taken out, in (-π, π]. */
    public static double twistAboutX(Quaterniondc rotation) {
        return wrap(2 * Math.atan2(rotation.x(), rotation.w()));
    }

    /** Returns how far a rotation turns about Z, with its swing taken out, in (-π, π]. */
    public static double twistAboutZ(Quaterniondc rotation) {
        return wrap(2 * Math.atan2(rotation.z(), rotation.w()));
    }

    /** Returns the same direction as an angle in (-π, π]. */
    public static double wrap(double angle) {
        double wrapped = Math.IEEEremainder(angle, 2 * Math.PI);
        return wrapped <= -Math.PI ? Math.PI : wrapped;
    }

    /** Returns a rotation's axis times its angle, the shorter way round. */
    public static Vector3d toVector(Quaterniondc rotation) {
        Vector3d axis = new Vector3d(rotation.x(), rotation.y(), rotation.z());
        double sine = axis.length();
        return sine == 0 ? axis : axis.mul(wrap(2 * Math.atan2(sine, rotation.w())) / sine);
    }

    /** Returns the rotation about a vector by its length. */
    public static Quaterniond fromVector(Vector3dc vector) {
        double angle = vector.length();
        return angle == 0
                ? new Quaterniond()
                : about(vector.x() / angle, vector.y() / angle, vector.z() / angle, angle);
    }
}
