package dev.ballast.dyn4j;

import java.util.function.Predicate;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Interval;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/**
 * The widest gap between two convex shapes along any of their separating axes. Unlike dyn4j's detectors, it goes on
 * smoothly from apart through touching to overlapping.
 *
 * @param width negative where they overlap
 * @param normal the axis, from the first shape to the second
 */
record Gap(double width, Vector2 normal) {
    /** An axis must be better by this much to replace an earlier one, so that rounding does not make them take turns. */
    private static final double PREFERENCE = 1e-4;

    /** Measures the gap, but may settle for any that is wider than {@code enough}. */
    static Gap between(Convex a, Transform atA, Convex b, Transform atB, double enough) {
        return between(a, atA, b, atB, enough, axis -> true);
    }

    /** Does the same along the allowed axes only. With none, the width is endlessly negative. */
    static Gap between(Convex a, Transform atA, Convex b, Transform atB, double enough, Predicate<Vector2> allowed) {
        if (a instanceof Circle && b instanceof Circle) {
            Vector2 normal = atA.getTransformed(a.getCenter()).to(atB.getTransformed(b.getCenter()));
            double distance = normal.normalize();
            return new Gap(distance - a.getRadius() - b.getRadius(), normal.isZero() ? new Vector2(0, 1) : normal);
        }
        double widest = Double.NEGATIVE_INFINITY;
        Vector2 normal = new Vector2(0, 1);
        for (int side = 0; side < 2 && widest <= enough; side++) {
            Vector2[] axes = side == 0 ? a.getAxes(b.getFoci(atB), atA) : b.getAxes(a.getFoci(atA), atB);
            for (int i = 0; axes != null && i < axes.length && widest <= enough; i++) {
                Vector2 axis = axes[i];
                if (axis.isZero()) {
                    continue;
                }
                Interval spanA = a.project(axis, atA);
                Interval spanB = b.project(axis, atB);
                double ahead = spanB.getMin() - spanA.getMax();
                double behind = spanA.getMin() - spanB.getMax();
                if (ahead > widest + PREFERENCE && allowed.test(axis)) {
                    widest = ahead;
                    normal.set(axis);
                }
                if (behind > widest + PREFERENCE && allowed.test(axis.negate())) {
                    widest = behind;
                    normal.set(axis);
                }
            }
        }
        return new Gap(widest, normal);
    }
}
