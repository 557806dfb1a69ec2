package dev.ballast.formats.internal.rube;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * An amount of area or of mass, with its first moments and its second, all about the body's origin as Box2D counts them.
 */
record Moments(double amount, double x, double y, double second) {
    static final Moments NOTHING = new Moments(0, 0, 0, 0);

    static Moments ofCircle(Vector2dc center, double radius) {
        return new Moments(1, center.x(), center.y(), radius * radius / 2 + center.lengthSquared())
                .times(Math.PI * radius * radius);
    }

    /** Measures a counter-clockwise polygon. */
    static Moments ofPolygon(List<Vector2dc> corners) {
        Moments sum = NOTHING;
        for (int i = 0; i < corners.size(); i++) {
            Vector2dc a = corners.get(i);
            Vector2dc b = corners.get((i + 1) % corners.size());
            sum = sum.plus(
                    new Moments(1, (a.x() + b.x()) / 3, (a.y() + b.y()) / 3, (a.dot(a) + a.dot(b) + b.dot(b)) / 6)
                            .times((a.x() * b.y() - a.y() * b.x()) / 2));
        }
        return sum;
    }

    Moments plus(Moments other) {
        return new Moments(amount + other.amount, x + other.x, y + other.y, second + other.second);
    }

    Moments times(double factor) {
        return new Moments(amount * factor, x * factor, y * factor, second * factor);
    }

    Vector2dc center() {
        return amount > 0 ? new Vector2d(x / amount, y / amount) : new Vector2d();
    }

    double secondAbout(Vector2dc point) {
        return second - 2 * point.dot(new Vector2d(x, y)) + amount * point.lengthSquared();
    }
}
