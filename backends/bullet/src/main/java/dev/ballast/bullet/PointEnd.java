package dev.ballast.bullet;

import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.math.Vector3f;
import dev.ballast.geometry.Pose;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One body's end of a contact point: that of its manifold's first body, or of its second. */
record PointEnd(long point, boolean first) {
    PointEnd opposite() {
        return new PointEnd(point, !first);
    }

    /** Returns the part of a compound, or the triangle of a mesh, that it lies on. */
    int index() {
        return first ? ManifoldPoints.getIndex0(point) : ManifoldPoints.getIndex1(point);
    }

    /** Returns where it is in the world, given its body's frame. */
    Vector3d position(Pose frame) {
        Vector3f local = new Vector3f();
        if (first) {
            ManifoldPoints.getLocalPointA(point, local);
        } else {
            ManifoldPoints.getLocalPointB(point, local);
        }
        return frame.transform(BulletMath.copy(local, new Vector3d()));
    }

    /** Bullet works out the gap anew before it solves. */
    void moveTo(Vector3dc position, Pose frame) {
        Vector3f local = BulletMath.vector(frame.transformInverse(position));
        if (first) {
            ManifoldPoints.setLocalPointA(point, local);
        } else {
            ManifoldPoints.setLocalPointB(point, local);
        }
    }

    /** Returns the normal that points away from this end's body. */
    Vector3d outward() {
        Vector3f normal = new Vector3f();
        ManifoldPoints.getNormalWorldOnB(point, normal);
        return BulletMath.copy(normal, new Vector3d()).mul(first ? -1 : 1);
    }

    void setOutward(Vector3dc normal) {
        ManifoldPoints.setNormalWorldOnB(point, BulletMath.vector(normal).multLocal(first ? -1 : 1));
    }

    /** Moves it within a plane to right under the other end, which is at {@code above}. */
    void moveUnder(Vector3dc above, Vector3dc inPlane, Vector3dc normal, Pose frame) {
        moveTo(new Vector3d(above).fma(normal.dot(inPlane) - normal.dot(above), normal), frame);
    }
}
