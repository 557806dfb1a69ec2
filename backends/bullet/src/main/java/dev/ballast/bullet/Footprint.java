package dev.ballast.bullet;

import com.jme3.bullet.collision.PersistentManifolds;
import dev.ballast.geometry.Pose;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Guards the four points that a body stands on. Bullet takes in every new point at the cost of an old one, and on a mesh,
 * where each triangle offers one, soon has four that no longer surround the body's weight.
 */
final class Footprint {
    private static final int FULL = 4;
    /** In metres: ends that are nearer than this count as together. */
    private static final double TOGETHER = 0.001;

    private static final double SAME_DIRECTION = 0.9999;

    private Footprint() {}

    /** Tells whether a manifold is better without a new point, whose end on the scenery is given. */
    static boolean isBetterWithout(long manifold, PointEnd end, Pose scenery, Pose body) {
        if (PersistentManifolds.countPoints(manifold) < FULL) {
            return false;
        }
        Vector3d normal = end.outward();
        Vector3d candidate = end.opposite().position(body);
        double gap = normal.dot(candidate) - normal.dot(end.position(scenery));
        Vector3d[] corners = new Vector3d[FULL];
        double leastGap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < FULL; i++) {
            PointEnd old = new PointEnd(PersistentManifolds.getPointId(manifold, i), end.first());
            corners[i] = old.opposite().position(body);
            Vector3d apart = old.position(scenery).sub(corners[i]).negate();
            double oldGap = apart.dot(normal);
            leastGap = Math.min(leastGap, oldGap);
            if (old.outward().dot(normal) < SAME_DIRECTION
                    || oldGap > 2 * TOGETHER
                    || apart.cross(normal).length() > TOGETHER) {
                return false;
            }
        }
        return gap > leastGap - TOGETHER && !widens(corners, candidate);
    }

    private static boolean widens(Vector3d[] corners, Vector3d candidate) {
        double area = area(corners);
        for (int i = 0; i < FULL; i++) {
            Vector3d[] swapped = corners.clone();
            swapped[i] = candidate;
            if (area(swapped) > area) {
                return true;
            }
        }
        return false;
    }

    /** Returns twice the area between four points in any order. */
    private static double area(Vector3d[] p) {
        return Math.max(
                spanned(p[0], p[1], p[2], p[3]),
                Math.max(spanned(p[0], p[2], p[1], p[3]), spanned(p[0], p[3], p[1], p[2])));
    }

    private static double spanned(Vector3dc a, Vector3dc b, Vector3dc c, Vector3dc d) {
        return new Vector3d(a).sub(b).cross(new Vector3d(c).sub(d)).length();
    }
}
