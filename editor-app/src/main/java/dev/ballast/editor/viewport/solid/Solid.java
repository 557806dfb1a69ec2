package dev.ballast.editor.viewport.solid;

import dev.ballast.debug.Slab;
import dev.ballast.debug.Viewer;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.Surfaces;
import dev.ballast.geometry.TriangleMesh;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One collider or model as the viewport shows it. It lives for as long as its looks stay the same; only its pose changes. */
public final class Solid {
    /** How much of a solid there is to see, and to click. */
    public enum Presence {
        OPAQUE,
        SENSOR,
        /** It is there to be seen, and seen through, as water is. */
        TRANSLUCENT,
        /** It takes no part in what is shown: it is stripped, or a 3D solid in the 2D view. */
        GHOST,
        /** It is a bone's collider under a skin. It shows only as lines, and the pointer meets its part of the skin. */
        SKINNED,
        /** It is a collider that a model stands for, and shows only as an outline while it is selected. */
        REPLACED
    }

    /**
     * All about a solid but where it is.
     *
     * @param body the body that it moves with, or its own entity where there is none
     * @param isLevel whether it is a fixed mesh, which has no inside and shows from both sides
     * @param painted the model whose own colours it shows
     */
    public record Look(
            String entity,
            String body,
            Shape shape,
            Dimension dimension,
            int rgb,
            Presence presence,
            boolean isLevel,
            Optional<Painted> painted) {
        public boolean flat() {
            return dimension == Dimension.TWO_D;
        }

        public boolean isSeeThrough() {
            return presence != Presence.OPAQUE && !isSkinned();
        }

        public boolean isSkinned() {
            return presence == Presence.SKINNED;
        }

        public boolean isDrawn() {
            return presence != Presence.REPLACED;
        }

        Look withShape(Shape other) {
            return new Look(entity, body, other, dimension, rgb, presence, isLevel, Optional.empty());
        }
    }

    private static final int[] SIDES = {8, 12, 24, 48};
    private static final double CHAIN_REACH_PIXELS = 6;

    /** Equal shapes share their surfaces, which then stay in the processor's cache. */
    private static final Map<Shape, @Nullable TriangleMesh[]> SHARED = Collections.synchronizedMap(new WeakHashMap<>());

    private final Look look;
    private boolean fixed;
    private final Bounds localBounds;
    private final @Nullable TriangleMesh[] surfaces;
    private final double radius;
    private Pose local = Pose.IDENTITY;
    private Pose pose = Pose.IDENTITY;
    private Vector3dc center = new Vector3d();
    private Optional<SkinCover> cover = Optional.empty();

    Solid(Look look) {
        this.look = look;
        surfaces = look.flat() || look.shape() instanceof Shape.Mesh
                ? new TriangleMesh[SIDES.length]
                : SHARED.computeIfAbsent(look.shape(), first -> new TriangleMesh[SIDES.length]);
        localBounds =
                look.flat() ? Slab.of(look.shape()).bounds() : look.shape().bounds();
        radius = localBounds.size().length() / 2;
    }

    public Look look() {
        return look;
    }

    public Pose pose() {
        return pose;
    }

    /** Tells whether only an edit moves it. */
    public boolean isFixed() {
        return fixed;
    }

    public Bounds bounds() {
        return localBounds.at(pose);
    }

    /** Tells whether the solid may be in view, as more than a dot. */
    public boolean isSeenBy(Viewer viewer) {
        return radius > viewer.metresPerPixel(center) && viewer.sees(center, radius);
    }

    public double radiusInPixels(Viewer viewer) {
        return radius / viewer.metresPerPixel(center);
    }

    /** Returns a surface that is as fine as the solid's size on screen calls for. */
    public TriangleMesh surfaceFor(Viewer viewer) {
        double pixels = radiusInPixels(viewer);
        return surface(pixels < 20 ? 0 : pixels < 45 || !isSeenBy(viewer) ? 1 : pixels < 150 ? 2 : 3);
    }

    /** Tells whether this is a level with a roof over a point. */
    public boolean isRoofOver(Vector3dc point) {
        return look.isLevel() && Double.isFinite(distanceAlong(new Ray(point, Axis.Y.direction()), 0));
    }

    /** Returns the vertices of its finest surface, in the world. */
    public Stream<Vector3dc> extremes() {
        return surface(SIDES.length - 1).vertices().stream().map(pose::transform);
    }

    void attachAt(Pose inCarrier) {
        local = inCarrier;
    }

    void coverWith(Optional<SkinCover> skin) {
        cover = skin.filter(any -> look.isSkinned());
    }

    void follow(Pose carrier, boolean isFixed) {
        fixed = isFixed;
        pose = carrier.mul(local);
        center = pose.transform(localBounds.center());
    }

    /** Returns how far along a ray the surface is first met, beyond {@code least}; infinity for a miss. */
    double distanceAlong(Ray ray, double least) {
        if (cover.isPresent() && cover.get().meets(ray, least)) {
            return cover.get()
                    .firstHitOn(look.body(), ray, least)
                    .map(SkinShape.Hit::distance)
                    .orElse(Double.POSITIVE_INFINITY);
        }
        if (!isNear(ray, 0)) {
            return Double.POSITIVE_INFINITY;
        }
        TriangleMesh surface = surface(SIDES.length - 1);
        return TriangleTree.of(surface)
                .cast(surface, ray.inSpaceOf(pose), least)
                .distance();
    }

    /** Returns the unit normal, on the ray's side, where a ray that hits the surface does so. */
    Vector3d normalAlong(Ray ray, double least) {
        Vector3d normal = cover.flatMap(skin -> skin.firstHitOn(look.body(), ray, least))
                .map(hit -> new Vector3d(hit.normal()))
                .orElseGet(() -> ownNormalAlong(ray, least));
        return normal.dot(ray.direction()) > 0 ? normal.negate() : normal;
    }

    private Vector3d ownNormalAlong(Ray ray, double least) {
        TriangleMesh surface = surface(SIDES.length - 1);
        int triangle = TriangleTree.of(surface)
                .cast(surface, ray.inSpaceOf(pose), least)
                .triangle();
        return pose.rotate(surface.normal(triangle, new Vector3d()));
    }

    /** Tells whether a ray passes within some metres of a ball that holds the solid. */
    boolean isNear(Ray ray, double metres) {
        return center.sub(ray.origin(), new Vector3d()).cross(ray.direction()).length() <= radius + metres;
    }

    /** Returns points that outline the solid, in the world. */
    Stream<Vector3d> outline() {
        boolean detailed = look.shape() instanceof Shape.Mesh;
        return (detailed ? localBounds.corners() : surface(0).vertices())
                .stream().map(pose::transform);
    }

    /** Like {@link #distanceAlong}, but a chain is too thin to hit, so passing near it counts. */
    double distanceAlongPointer(Ray ray, View view) {
        double direct = distanceAlong(ray, view.near());
        if (Double.isFinite(direct) || !(look.shape() instanceof Shape.Chain chain)) {
            return direct;
        }
        return ray.onPlane(pose.position(), Axis.Z.direction())
                .filter(point -> distanceTo(chain, pose.transformInverse(point))
                        < CHAIN_REACH_PIXELS * view.metresPerPixel(point))
                .map(point -> point.distance(ray.origin()))
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Returns how far a point has to rise to leave this 2D solid, whatever its Z; zero if it is outside. */
    double coverAbove(Vector3dc point) {
        Vector3dc inPlane = new Vector3d(point.x(), point.y(), pose.position().z());
        boolean inside = Double.isFinite(distanceAlong(new Ray(inPlane, Axis.Z.direction()), 0));
        double rise = inside ? distanceAlong(new Ray(inPlane, Axis.Y.direction()), 0) : 0;
        return Double.isFinite(rise) && !(look.shape() instanceof Shape.Chain) ? rise : 0;
    }

    /** Returns the radius of a ball that holds it. */
    double radius() {
        return radius;
    }

    private static double distanceTo(Shape.Chain chain, Vector3dc point) {
        List<Vector2dc> points = chain.points();
        Vector3d nearest = new Vector3d();
        double least = Double.POSITIVE_INFINITY;
        for (int i = chain.loop() ? 0 : 1; i < points.size(); i++) {
            Vector2dc from = points.get(Math.floorMod(i - 1, points.size()));
            Vector2dc to = points.get(i);
            Intersectiond.findClosestPointOnLineSegment(
                    from.x(), from.y(), 0, to.x(), to.y(), 0, point.x(), point.y(), 0, nearest);
            least = Math.min(least, nearest.distance(point));
        }
        return least;
    }

    private TriangleMesh surface(int detail) {
        TriangleMesh surface = surfaces[detail];
        if (surface == null) {
            surface = look.flat()
                    ? Slab.of(look.shape()).surface(2 * SIDES[detail])
                    : Surfaces.of(look.shape(), SIDES[detail]);
            surfaces[detail] = surface;
        }
        return surface;
    }
}
