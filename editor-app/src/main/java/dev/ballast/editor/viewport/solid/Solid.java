package dev.ballast.editor.viewport.solid;

import dev.ballast.debug.Viewer;
import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One collider as the viewport shows it. It lives for as long as its looks stay the same; only its pose changes. */
public final class Solid {
    /** All about a solid but where it is. */
    public record Look(String entity, String body, Shape shape, int rgb, boolean sensor) {}

    private static final int[] SIDES = {8, 16, 48};

    private final Look look;
    private final Bounds localBounds;
    private final @Nullable TriangleMesh[] surfaces = new TriangleMesh[SIDES.length];
    private Pose pose = Pose.IDENTITY;

    Solid(Look look) {
        this.look = look;
        localBounds = look.shape().bounds();
    }

    public Look look() {
        return look;
    }

    public Pose pose() {
        return pose;
    }

    public Bounds bounds() {
        return localBounds.at(pose);
    }

    /** Returns a surface that is as fine as its size on screen calls for; none where it is out of view or a mere dot. */
    public Optional<TriangleMesh> surfaceSeenBy(Viewer viewer) {
        Vector3d center = pose.transform(localBounds.center());
        double radius = localBounds.size().length() / 2;
        double pixels = radius / viewer.metresPerPixel(center);
        return pixels < 2 || !viewer.sees(center, radius)
                ? Optional.empty()
                : Optional.of(surface(pixels < 25 ? 0 : pixels < 100 ? 1 : 2));
    }

    void moveTo(Pose newPose) {
        pose = newPose;
    }

    /** Returns how far along a ray the surface is first met, beyond {@code least}; infinity for a miss. */
    double distanceAlong(Ray ray, double least) {
        Ray local = ray.inSpaceOf(pose);
        double radius = localBounds.size().length() / 2;
        if (localBounds.center().sub(local.origin()).cross(local.direction()).length() > radius) {
            return Double.POSITIVE_INFINITY;
        }
        TriangleMesh surface = surface(SIDES.length - 1);
        return TriangleTree.of(surface).distance(surface, local, least);
    }

    private TriangleMesh surface(int detail) {
        TriangleMesh surface = surfaces[detail];
        if (surface == null) {
            surface = Surfaces.of(look.shape(), SIDES[detail]);
            surfaces[detail] = surface;
        }
        return surface;
    }
}
