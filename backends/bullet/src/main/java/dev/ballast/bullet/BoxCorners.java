package dev.ballast.bullet;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where a box lies flat on a triangle, Bullet picks any point that they share. A corner carries it more steadily. */
final class BoxCorners {
    private static final double AS_DEEP = 0.001;

    private BoxCorners() {}

    /** Returns the nearest corner that is as deep as a point and over the triangle, or else the point. All is in the mesh's space. */
    static Vector3dc insteadOf(
            Vector3dc point, Vector3dc normal, Shape.Box box, Pose pose, MeshSurface surface, int triangle) {
        double radius = BulletShapes.roundness(box);
        Vector3dc core = new Vector3d(box.halfSize()).sub(radius, radius, radius);
        return IntStream.range(0, 8)
                .<Vector3dc>mapToObj(i -> pose.transform(new Vector3d(core).mul(sign(i, 0), sign(i, 1), sign(i, 2)))
                        .fma(-radius, normal))
                .filter(corner -> corner.dot(normal) < point.dot(normal) + AS_DEEP && surface.isOver(triangle, corner))
                .min(Comparator.comparingDouble(point::distanceSquared))
                .orElse(point);
    }

    private static int sign(int corner, int axis) {
        return ((corner >> axis) & 1) == 0 ? -1 : 1;
    }
}
