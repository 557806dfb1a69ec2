package dev.ballast.editor.viewport.solid;

import dev.ballast.debug.Viewer;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One collider as the viewport shows it. It lives for as long as its looks stay the same; only its pose changes. */
public final class Solid {
    /** All about a solid but where it is. */
    public record Look(String entity, String body, Shape shape, int rgb, boolean sensor) {
        /** Tells whether this is a mesh, which has no inside and shows from both sides. */
        public boolean isLevel() {
            return shape instanceof Shape.Mesh;
        }
    }

    private static final int[] SIDES = {8, 12, 24, 48};

    private final Look look;
    private final Bounds localBounds;
    private final @Nullable TriangleMesh[] surfaces = new TriangleMesh[SIDES.length];
    private final double radius;
    private Pose pose = Pose.IDENTITY;
    private Vector3dc center = new Vector3d();

    Solid(Look look) {
        this.look = look;
        localBounds = look.shape().bounds();
        radius = localBounds.size().length() / 2;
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

    /** Tells whether the solid may be in view, as more than a dot. */
    public boolean isSeenBy(Viewer viewer) {
        return radius > viewer.metresPerPixel(center) && viewer.sees(center, radius);
    }

    /** Returns a surface that is as fine as the solid's size on screen calls for. */
    public TriangleMesh surfaceFor(Viewer viewer) {
        double pixels = radius / viewer.metresPerPixel(center);
        return surface(pixels < 20 ? 0 : pixels < 45 || !isSeenBy(viewer) ? 1 : pixels < 150 ? 2 : 3);
    }

    /** Tells whether this is a level with a roof over a point. */
    public boolean isRoofOver(Vector3dc point) {
        return look.isLevel() && Double.isFinite(distanceAlong(new Ray(point, Axis.Y.direction()), 0));
    }

    void moveTo(Pose newPose) {
        pose = newPose;
        center = pose.transform(localBounds.center());
    }

    /** Returns how far along a ray the surface is first met, beyond {@code least}; infinity for a miss. */
    double distanceAlong(Ray ray, double least) {
        if (center.sub(ray.origin(), new Vector3d()).cross(ray.direction()).length() > radius) {
            return Double.POSITIVE_INFINITY;
        }
        TriangleMesh surface = surface(SIDES.length - 1);
        return TriangleTree.of(surface).distance(surface, ray.inSpaceOf(pose), least);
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
