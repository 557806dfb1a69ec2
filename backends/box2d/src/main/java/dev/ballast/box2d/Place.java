package dev.ballast.box2d;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** A pose in the plane. Its angle counts whole turns, as Box2D's do. */
record Place(double x, double y, double angle) {
    static Place of(Pose pose) {
        return new Place(pose.position().x(), pose.position().y(), Rotations.twistAboutZ(pose.rotation()));
    }

    Vector2d position() {
        return new Vector2d(x, y);
    }

    Vector2d rotate(double alongX, double alongY) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        return new Vector2d(cos * alongX - sin * alongY, sin * alongX + cos * alongY);
    }

    Vector2d rotateInverse(double alongX, double alongY) {
        return new Place(0, 0, -angle).rotate(alongX, alongY);
    }

    Vector2d transform(double localX, double localY) {
        return rotate(localX, localY).add(x, y);
    }

    Vector2d transformInverse(Vector2dc point) {
        return rotateInverse(point.x() - x, point.y() - y);
    }

    Place mul(Place local) {
        Vector2d position = transform(local.x, local.y);
        return new Place(position.x, position.y, angle + local.angle);
    }
}
