package dev.ballast.simulation.internal;

import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A convex piece of a shape, placed in the world: all within {@code radius} of a core. The core is the hull of some
 * points, each widened to a disc in the XZ plane for a cylinder.
 */
@SuppressWarnings("ArrayRecordComponent") // The points are shared and never changed, and pieces are never compared.
record Convex(double[] points, double disc, double radius, Pose pose) {
    /** Returns the point of the core that lies farthest in a direction. */
    Vector3d support(Vector3dc direction) {
        Vector3d local = pose.rotation().transformInverse(direction, new Vector3d());
        int best = 0;
        double farthest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < points.length; i += 3) {
            double reach = local.dot(points[i], points[i + 1], points[i + 2]);
            if (reach > farthest) {
                farthest = reach;
                best = i;
            }
        }
        double across = disc == 0 ? 0 : Math.hypot(local.x, local.z);
        double widen = across < 1e-14 ? 0 : disc / across;
        return pose.rotation()
                .transform(
                        local.set(points[best] + widen * local.x, points[best + 1], points[best + 2] + widen * local.z))
                .add(pose.position());
    }

    Convex shifted(Vector3dc way) {
        return new Convex(points, disc, radius, Pose.of(pose.position().add(way, new Vector3d()), pose.rotation()));
    }

    Bounds bounds() {
        Vector3d min = new Vector3d();
        Vector3d max = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            min.setComponent(
                    axis, support(new Vector3d().setComponent(axis, -1)).get(axis) - radius);
            max.setComponent(axis, support(new Vector3d().setComponent(axis, 1)).get(axis) + radius);
        }
        return new Bounds(min, max);
    }

    /** Returns the directions in which it is likely to be thinnest: its own axes, and its first corners' normal. */
    List<Vector3d> likelyNormals(boolean flat) {
        List<Vector3d> normals = new ArrayList<>(
                List.of(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, flat ? 0 : 1)));
        if (points.length >= (flat ? 6 : 9)) {
            Vector3d edge = corner(1).sub(corner(0));
            normals.add(edge.cross(flat ? new Vector3d(0, 0, 1) : corner(2).sub(corner(0))));
        }
        return normals.stream()
                .filter(normal -> normal.lengthSquared() > 1e-20)
                .map(normal -> pose.rotate(normal).normalize())
                .toList();
    }

    private Vector3d corner(int index) {
        return new Vector3d(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }
}
