package dev.ballast.bullet;

import com.jme3.bullet.collision.PersistentManifolds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Keeps a thin body on the side of a triangle that it came from. Bullet finds one point a step, so a slab that slams down
 * is held at one end while its middle sinks past the surface, and the short way out then leads through the floor.
 */
final class Straddling {
    private static final double OPPOSITE = -0.99;

    /** How near to a triangle's plane an older point must be to count as on it, in metres. */
    private static final double IN_PLANE = 0.003;

    private Straddling() {}

    /** Tells whether an older point on the same plane pushes the other way than a new one, whose end on the mesh is given. */
    static boolean isOnWrongSide(long manifold, PointEnd end, Pose meshFrame, Vector3dc onTriangle, Vector3dc normal) {
        for (int i = PersistentManifolds.countPoints(manifold) - 1; i >= 0; i--) {
            PointEnd old = new PointEnd(PersistentManifolds.getPointId(manifold, i), end.first());
            if (old.outward().dot(normal) < OPPOSITE
                    && Math.abs(old.position(meshFrame).sub(onTriangle).dot(normal)) < IN_PLANE) {
                return true;
            }
        }
        return false;
    }

    /** Returns the point of a solid that is furthest in a direction, given the one that is furthest against it. */
    static Vector3d farSide(Shape shape, Pose pose, Vector3dc nearSide, Vector3dc direction) {
        if (shape instanceof Shape.Hull hull) {
            return IntStream.range(0, hull.surface().vertexCount())
                    .mapToObj(i -> pose.transform(hull.surface().vertex(i, new Vector3d())))
                    .max(Comparator.comparingDouble(direction::dot))
                    .orElseThrow();
        }
        // Every other solid is symmetrical about its centre.
        return pose.position().mul(2, new Vector3d()).sub(nearSide);
    }
}
