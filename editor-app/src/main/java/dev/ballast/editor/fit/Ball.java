package dev.ballast.editor.fit;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A sphere; round points that lie in one plane, a circle. */
record Ball(Vector3dc center, double radius) {
    private static final double SLACK = 1 + 1e-9;
    private static final int MOST_ROUNDS = 200;

    /** Returns the smallest ball round some points. It rests on four at most, and the farthest point joins those until none is outside. */
    static Ball around(List<? extends Vector3dc> points) {
        List<Vector3dc> support = List.of(points.get(0));
        Vector3dc center = points.get(0);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Vector3dc farthest = farthest(points, center);
            if (farthest.distance(center) <= reach(support, center) * SLACK) {
                break;
            }
            support = supportWith(farthest, support);
            center = equidistant(support);
        }
        return new Ball(center, reach(points, center));
    }

    private static List<Vector3dc> supportWith(Vector3dc newcomer, List<Vector3dc> old) {
        List<Vector3dc> all = Stream.concat(Stream.of(newcomer), old.stream()).toList();
        List<Vector3dc> best = List.of(newcomer);
        double least = Double.POSITIVE_INFINITY;
        for (int subset = 1; subset < (1 << old.size()); subset++) {
            int chosen = (subset << 1) | 1;
            List<Vector3dc> candidate = IntStream.range(0, all.size())
                    .filter(i -> ((chosen >> i) & 1) == 1)
                    .mapToObj(all::get)
                    .toList();
            double radius = candidate.size() > 4 ? Double.NaN : reach(all, equidistant(candidate));
            if (radius < least) {
                least = radius;
                best = candidate;
            }
        }
        return best;
    }

    /** Returns the nearest point that is equally far from one to four others. It is not finite where there is none. */
    private static Vector3d equidistant(List<Vector3dc> points) {
        Matrix3d products = new Matrix3d();
        Vector3d halves = new Vector3d();
        List<Vector3d> edges = points.stream()
                .skip(1)
                .map(point -> point.sub(points.get(0), new Vector3d()))
                .toList();
        for (int i = 0; i < edges.size(); i++) {
            halves.setComponent(i, edges.get(i).lengthSquared() / 2);
            for (int j = 0; j < edges.size(); j++) {
                products.set(i, j, edges.get(i).dot(edges.get(j)));
            }
        }
        Vector3d weights = products.invert().transform(halves);
        Vector3d center = new Vector3d(points.get(0));
        for (int i = 0; i < edges.size(); i++) {
            center.fma(weights.get(i), edges.get(i));
        }
        return center;
    }

    private static Vector3dc farthest(List<? extends Vector3dc> points, Vector3dc from) {
        return Collections.max(points, Comparator.comparingDouble(point -> point.distanceSquared(from)));
    }

    private static double reach(List<? extends Vector3dc> points, Vector3dc from) {
        return farthest(points, from).distance(from);
    }
}
