package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.geometry.Pose;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Directions and mirror images in a ragdoll's own space. */
final class Space {
    static final Vector3dc LEFT = new Vector3d(1, 0, 0);
    static final Vector3dc UP = new Vector3d(0, 1, 0);
    static final Vector3dc FORWARD = new Vector3d(0, 0, 1);
    static final List<Vector3dc> AXES = List.of(LEFT, UP, FORWARD);
    private static final double NOTHING = 1e-5;

    private Space() {}

    static Vector3d direction(Vector3dc from, Vector3dc to, Vector3dc otherwise) {
        return from.distance(to) < NOTHING
                ? new Vector3d(otherwise)
                : to.sub(from, new Vector3d()).normalize();
    }

    static Vector3d mean(List<Vector3dc> points, Vector3dc otherwise) {
        Vector3d sum = new Vector3d();
        points.forEach(sum::add);
        return points.isEmpty() ? sum.set(otherwise) : sum.div(points.size());
    }

    static double distanceToSegment(Vector3dc point, Vector3dc from, Vector3dc to) {
        Vector3d along = direction(from, to, UP);
        double way = Math.max(0, Math.min(from.distance(to), point.dot(along) - from.dot(along)));
        return along.mul(way).add(from).distance(point);
    }

    /** Returns the rotation that has Y along a direction, and X as near another as can be. */
    static Quaterniond frame(Vector3dc y, Vector3dc nearX) {
        Vector3d z = nearX.cross(y, new Vector3d());
        if (z.length() < 0.1) {
            z.set(Math.abs(y.z()) < 0.7 ? FORWARD : UP);
            z.fma(-z.dot(y), y);
        }
        z.normalize();
        return new Quaterniond()
                .setFromNormalized(new Matrix3d(y.cross(z, new Vector3d()), y, z))
                .normalize();
    }

    static Vector3d mirror(Vector3dc vector) {
        return new Vector3d(-vector.x(), vector.y(), vector.z());
    }

    static Quaterniond mirror(Quaterniondc turn) {
        return new Quaterniond(turn.x(), -turn.y(), -turn.z(), turn.w());
    }

    static Pose mirror(Pose pose) {
        return Pose.of(mirror(pose.position()), mirror(pose.rotation()));
    }
}
