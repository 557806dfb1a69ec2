package dev.ballast.editor.viewport.handle;

import java.util.List;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * A polygon on the screen, all of which can be seen from its first corner.
 *
 * @param fill the opacity of its inside
 */
public record Figure(List<Vector2dc> corners, int rgb, double fill) {
    /** Returns how many pixels a point is from the figure; zero inside it. */
    double distanceTo(double x, double y) {
        Vector2d point = new Vector2d(x, y);
        Vector2d nearest = new Vector2d();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 2; i < corners.size(); i++) {
            if (Intersectiond.testPointTriangle(point, corners.get(0), corners.get(i - 1), corners.get(i))) {
                return 0;
            }
            Intersectiond.findClosestPointOnTriangle(
                    corners.get(0), corners.get(i - 1), corners.get(i), point, nearest);
            least = Math.min(least, nearest.distance(point));
        }
        return least;
    }
}
