package dev.ballast.geometry;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box along the axes of its space. */
public record Bounds(Vector3dc min, Vector3dc max) {
    public Bounds {
        min = new Vector3d(min);
        max = new Vector3d(max);
    }

    /** Returns the box that reaches this far from the origin along each axis. */
    public static Bounds around(Vector3dc halfSize) {
        return new Bounds(halfSize.negate(new Vector3d()), halfSize);
    }

    public Vector3d center() {
        return min.add(max, new Vector3d()).mul(0.5);
    }

    /** Returns the whole length of each side. */
    public Vector3d size() {
        return max.sub(min, new Vector3d());
    }

    /** Returns the eight corners. Bits 0, 1 and 2 of a corner's index say whether its x, y and z are the greater. */
    public List<Vector3dc> corners() {
        return IntStream.range(0, 8)
                .<Vector3dc>mapToObj(i -> new Vector3d(
                        ((i & 1) == 0 ? min : max).x(), ((i & 2) == 0 ? min : max).y(), ((i & 4) == 0 ? min : max).z()))
                .toList();
    }

    public Bounds union(Bounds other) {
        return new Bounds(min.min(other.min, new Vector3d()), max.max(other.max, new Vector3d()));
    }

    /** Returns the box that holds this one once it is placed at a pose. */
    public Bounds at(Pose pose) {
        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        pose.toMatrix().transformAab(min, max, low, high);
        return new Bounds(low, high);
    }
}
