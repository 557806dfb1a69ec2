package dev.ballast.formats.internal.rube;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Poses and vectors of the 2D world, without their depth. */
final class Plane {
    private Plane() {}

    static Vector2dc of(Vector3dc vector) {
        return new Vector2d(vector.x(), vector.y());
    }

    static double angleOf(Pose pose) {
        return Rotations.twistAboutZ(pose.rotation());
    }

    static Vector2dc at(Pose pose, double x, double y) {
        return of(pose.transform(new Vector3d(x, y, 0)));
    }
}
