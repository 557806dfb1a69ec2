package dev.ballast.editor.viewport.camera;

import dev.ballast.geometry.Pose;
import java.util.Optional;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A half-line whose direction has unit length. */
public record Ray(Vector3dc origin, Vector3dc direction) {
    private static final double PARALLEL = 1e-6;

    public Vector3d at(double distance) {
        return origin.fma(distance, direction, new Vector3d());
    }

    /** Returns this ray in the space of something at a pose. Distances along it stay the same. */
    public Ray inSpaceOf(Pose pose) {
        return new Ray(pose.transformInverse(origin), pose.rotation().transformInverse(direction, new Vector3d()));
    }

    /** Returns where the ray meets a plane, from either side. */
    public Optional<Vector3d> onPlane(Vector3dc point, Vector3dc normal) {
        double approach = direction.dot(normal);
        double distance = point.sub(origin, new Vector3d()).dot(normal) / approach;
        return Math.abs(approach) > PARALLEL && distance > 0 ? Optional.of(at(distance)) : Optional.empty();
    }

    /** Returns how far along the ray a box begins: zero from inside, infinity for a miss. */
    public double distanceTo(Vector3dc min, Vector3dc max) {
        Vector2d span = new Vector2d();
        return Intersectiond.intersectRayAab(origin, direction, min, max, span)
                ? Math.max(0, span.x)
                : Double.POSITIVE_INFINITY;
    }
}
