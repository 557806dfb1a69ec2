package dev.ballast.geometry;

import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** An immutable position, in metres, and rotation. */
public final class Pose {
    public static final Pose IDENTITY = new Pose(new Vector3d(), new Quaterniond());

    private final Vector3dc position;
    private final Quaterniondc rotation;

    private Pose(Vector3dc position, Quaterniondc rotation) {
        this.position = position;
        this.rotation = rotation;
    }

    /** Copies a position and a rotation, which must be of unit length. */
    public static Pose of(Vector3dc position, Quaterniondc rotation) {
        return new Pose(new Vector3d(position), new Quaterniond(rotation));
    }

    /** Returns a position, in metres, with no rotation. */
    public static Pose at(double x, double y, double z) {
        return new Pose(new Vector3d(x, y, z), IDENTITY.rotation);
    }

    public Vector3dc position() {
        return position;
    }

    public Quaterniondc rotation() {
        return rotation;
    }

    /** Returns the pose, in this one's parent space, of something that has the given pose in this one's space. */
    public Pose mul(Pose local) {
        return new Pose(transform(local.position), rotation.mul(local.rotation, new Quaterniond()));
    }

    public Pose inverse() {
        Quaterniond back = rotation.conjugate(new Quaterniond());
        return new Pose(back.transform(position, new Vector3d()).negate(), back);
    }

    /** Takes a point from this pose's space to its parent's. */
    public Vector3d transform(Vector3dc point) {
        return rotate(point).add(position);
    }

    /** Takes a point from the parent's space to this pose's. */
    public Vector3d transformInverse(Vector3dc point) {
        return rotation.transformInverse(point.sub(position, new Vector3d()));
    }

    /** Takes a direction from this pose's space to its parent's. */
    public Vector3d rotate(Vector3dc direction) {
        return rotation.transform(direction, new Vector3d());
    }

    public Matrix4d toMatrix() {
        return new Matrix4d().translationRotate(position, rotation);
    }

    public boolean isFinite() {
        return position.isFinite() && rotation.isFinite();
    }

    /** Tells whether the two differ by no more than this in any number of the position and of the quaternion. */
    public boolean isCloseTo(Pose other, double tolerance) {
        return position.equals(other.position, tolerance)
                && (rotation.equals(other.rotation, tolerance)
                        || rotation.equals(other.rotation.mul(-1, new Quaterniond()), tolerance));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pose that && position.equals(that.position) && rotation.equals(that.rotation);
    }

    @Override
    public int hashCode() {
        return Objects.hash(position, rotation);
    }

    @Override
    public String toString() {
        return "Pose[" + position.x() + " " + position.y() + " " + position.z() + " | " + rotation.x() + " "
                + rotation.y() + " " + rotation.z() + " " + rotation.w() + "]";
    }
}
