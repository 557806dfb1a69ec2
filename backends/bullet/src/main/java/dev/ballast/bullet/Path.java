package dev.ballast.bullet;

import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The way of a ball along a unit direction. A ray has no radius. */
record Path(Vector3dc origin, Vector3dc direction, double length, double radius) {
    /** The distances along a path between which it is inside something. */
    record Span(double enter, double leave) {}

    Vector3d at(double distance) {
        return origin.fma(distance, direction, new Vector3d());
    }

    /** Returns the same path in a pose's own space. */
    Path within(Pose pose) {
        return new Path(
                pose.transformInverse(origin),
                pose.rotation().transformInverse(direction, new Vector3d()),
                length,
                radius);
    }

    boolean meets(Vector3dc center, double reach) {
        double x = center.x() - origin.x();
        double y = center.y() - origin.y();
        double z = center.z() - origin.z();
        double along = Math.max(0, Math.min(length, direction.dot(x, y, z)));
        return Vector3d.distanceSquared(x, y, z, along * direction.x(), along * direction.y(), along * direction.z())
                <= (reach + radius) * (reach + radius);
    }

    /** Returns where it is in a box, or null if it never is. */
    @Nullable
    Span through(Bounds box) {
        double enter = 0;
        double leave = length;
        for (int axis = 0; axis < 3; axis++) {
            double low = box.min().get(axis) - radius - origin.get(axis);
            double high = box.max().get(axis) + radius - origin.get(axis);
            double pace = direction.get(axis);
            if (pace != 0) {
                enter = Math.max(enter, Math.min(low / pace, high / pace));
                leave = Math.min(leave, Math.max(low / pace, high / pace));
            } else if (low > 0 || high < 0) {
                return null;
            }
        }
        return enter <= leave ? new Span(enter, leave) : null;
    }
}
