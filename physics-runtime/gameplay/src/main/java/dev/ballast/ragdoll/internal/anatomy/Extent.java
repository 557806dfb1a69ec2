package dev.ballast.ragdoll.internal.anatomy;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box along the axes, which grows to hold what is added. */
final class Extent {
    private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);

    /** Returns the box that leaves out a share of the points on each side, so that a spike or a strap does not widen it. */
    static Extent ofMost(List<? extends Vector3dc> points, double leftOut) {
        Extent extent = new Extent();
        double[] values = new double[points.size()];
        int skipped = (int) (leftOut * values.length);
        for (int axis = 0; axis < 3; axis++) {
            for (int i = 0; i < values.length; i++) {
                values[i] = points.get(i).get(axis);
            }
            Arrays.sort(values);
            extent.min.setComponent(axis, values[skipped]);
            extent.max.setComponent(axis, values[values.length - 1 - skipped]);
        }
        return extent;
    }

    Extent add(Vector3dc point) {
        min.min(point);
        max.max(point);
        return this;
    }

    Extent add(Extent other) {
        min.min(other.min);
        max.max(other.max);
        return this;
    }

    /** Returns this box in another space, whose axes lie along this one's. */
    Extent in(Matrix4dc space) {
        return isEmpty()
                ? new Extent()
                : new Extent()
                        .add(space.transformPosition(min, new Vector3d()))
                        .add(space.transformPosition(max, new Vector3d()));
    }

    boolean isEmpty() {
        return min.x > max.x;
    }

    Vector3dc min() {
        return min;
    }

    Vector3dc max() {
        return max;
    }

    Vector3d size() {
        return max.sub(min, new Vector3d());
    }

    Vector3d centre() {
        return min.lerp(max, 0.5, new Vector3d());
    }

    double longestSide() {
        return size().get(size().maxComponent());
    }

    /** Returns how low it reaches along one of the axes, or against one. */
    double lowestAlong(Vector3dc direction) {
        return isEmpty() ? Double.POSITIVE_INFINITY : Math.min(min.dot(direction), max.dot(direction));
    }
}
