package dev.ballast.dyn4j;

import dev.ballast.geometry.Pose;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.joml.Vector3dc;

/** Takes vectors and poses into the XY plane. */
final class Plane {
    private Plane() {}

    static Vector2 vector(Vector3dc vector) {
        return new Vector2(vector.x(), vector.y());
    }

    static double angle(Pose pose) {
        return 2 * Math.atan2(pose.rotation().z(), pose.rotation().w());
    }

    static Transform transform(Pose pose) {
        Transform transform = new Transform();
        transform.setRotation(angle(pose));
        transform.setTranslation(vector(pose.position()));
        return transform;
    }

    /** Returns the same angle between -π and π. */
    static double wrap(double angle) {
        return angle - 2 * Math.PI * Math.rint(angle / (2 * Math.PI));
    }
}
