package dev.ballast.editor.viewport.handle;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/**
 * An area or a line on the screen. All of an area can be seen from its first corner.
 *
 * @param fill the opacity of an area's inside
 * @param width that of the line, or of the area's rim, in pixels
 */
public record Figure(List<Vector2dc> corners, int rgb, double fill, double width, boolean isArea) {
    private static final int DOT_CORNERS = 14;

    public static Figure area(List<Vector2dc> corners, int rgb, double fill) {
        return new Figure(corners, rgb, fill, 1, true);
    }

    public static Figure line(List<Vector2dc> points, int rgb, double width) {
        return new Figure(points, rgb, 0, width, false);
    }

    /** Returns a dot. One that is not solid stands for something that a drag would add. */
    public static Figure dot(Vector2dc center, int rgb, double radius, boolean solid) {
        return new Figure(ring(center, radius, DOT_CORNERS, 0), rgb, solid ? 1 : 0.15, solid ? 1 : 1.5, true);
    }

    public static Figure square(Vector2dc center, int rgb, double reach) {
        return area(ring(center, reach * Math.sqrt(2), 4, Math.PI / 4), rgb, 1);
    }

    /** Returns a triangle on the second of two points, which points away from the first. */
    public static Figure arrowhead(List<Vector2dc> line, int rgb) {
        Vector2d way = line.get(1).sub(line.get(0), new Vector2d());
        return area(ring(line.get(1), 8, 3, Math.atan2(way.y, way.x)), rgb, 1);
    }

    /** Returns how many pixels a point is from the figure; zero inside it. */
    double distanceTo(double x, double y) {
        Vector2d point = new Vector2d(x, y);
        double least = Double.POSITIVE_INFINITY;
        for (int i = isArea ? 0 : 1; i < corners.size(); i++) {
            Vector2dc from = corners.get(Math.floorMod(i - 1, corners.size()));
            Vector2dc to = corners.get(i);
            if (isArea && i > 1 && Intersectiond.testPointTriangle(point, corners.get(0), from, to)) {
                return 0;
            }
            Vector3d nearest = Intersectiond.findClosestPointOnLineSegment(
                    from.x(), from.y(), 0, to.x(), to.y(), 0, x, y, 0, new Vector3d());
            least = Math.min(least, nearest.isFinite() ? nearest.distance(x, y, 0) : from.distance(point));
        }
        return least;
    }

    private static List<Vector2dc> ring(Vector2dc center, double radius, int corners, double phase) {
        return IntStream.range(0, corners)
                .mapToDouble(i -> phase + 2 * Math.PI * i / corners)
                .<Vector2dc>mapToObj(angle -> new Vector2d(Math.cos(angle), Math.sin(angle))
                        .mul(radius)
                        .add(center))
                .toList();
    }
}
