package dev.ballast.water.internal;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Adds up the volume and the centroid of what closed surfaces enclose within a box about the origin. Each triangle stands for the column
 * between it and a level, counted as less if it faces up. So the box's sides need no caps, as they are upright and hold no column.
 */
final class Displacement {
    private final Vector3dc half;
    private final Vector3d moment = new Vector3d();
    private double volume;

    Displacement(Vector3dc half) {
        this.half = half;
    }

    /** Adds a surface at a pose, with each of its cubic metres counting as so many. */
    void add(TriangleMesh surface, Pose pose, double weight) {
        List<Vector3d> vertices =
                surface.vertices().stream().map(pose::transform).toList();
        for (int triangle = 0; triangle < surface.triangleCount(); triangle++) {
            List<Vector3d> face = List.of(
                    vertices.get(surface.index(triangle, 0)),
                    vertices.get(surface.index(triangle, 1)),
                    vertices.get(surface.index(triangle, 2)));
            for (int axis = 0; axis <= 2; axis += 2) {
                face = clipped(clipped(face, axis, 1, half.get(axis)), axis, -1, half.get(axis));
            }
            addColumn(face, half.y(), weight);
            addColumn(face, -half.y(), -weight);
        }
    }

    double volume() {
        return volume;
    }

    Vector3d centroid() {
        return moment.div(volume, new Vector3d());
    }

    private void addColumn(List<Vector3d> face, double level, double weight) {
        List<Vector3d> under = clipped(face, 1, 1, level);
        for (int i = 2; i < under.size(); i++) {
            Vector3d a = under.get(0);
            Vector3d b = under.get(i - 1);
            Vector3d c = under.get(i);
            double area = weight * ((b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x)) / 2;
            double da = level - a.y;
            double db = level - b.y;
            double dc = level - c.y;
            double depths = da + db + dc;
            volume += area * depths / 3;
            moment.add(
                    area * (a.x * da + b.x * db + c.x * dc + (a.x + b.x + c.x) * depths) / 12,
                    area * (level * depths / 3 - (da * da + db * db + dc * dc + depths * depths) / 24),
                    area * (a.z * da + b.z * db + c.z * dc + (a.z + b.z + c.z) * depths) / 12);
        }
    }

    /** Returns the part of a convex polygon where {@code sign} times a coordinate is at most a limit. */
    private static List<Vector3d> clipped(List<Vector3d> polygon, int axis, int sign, double limit) {
        int outside = 0;
        for (Vector3d corner : polygon) {
            outside += sign * corner.get(axis) > limit ? 1 : 0;
        }
        if (outside == 0 || outside == polygon.size()) {
            return outside == 0 ? polygon : List.of();
        }
        List<Vector3d> kept = new ArrayList<>();
        Vector3d from = polygon.get(polygon.size() - 1);
        for (Vector3d to : polygon) {
            double before = sign * from.get(axis) - limit;
            double after = sign * to.get(axis) - limit;
            if ((before > 0) != (after > 0)) {
                kept.add(from.lerp(to, before / (before - after), new Vector3d()));
            }
            if (after <= 0) {
                kept.add(to);
            }
            from = to;
        }
        return kept;
    }
}
