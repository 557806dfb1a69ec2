package dev.ballast.blueprint;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds a 3D collider's shape with its scale baked in. What a primitive cannot be exactly becomes a hull. */
final class SolidShapes {
    private static final int SIDES = 20;
    private static final int RINGS = 5;
    private static final Matrix3dc UNSCALED = new Matrix3d();

    private final Assets assets;
    private final ShapeCache cache;

    SolidShapes(Assets assets, ShapeCache cache) {
        this.assets = assets;
        this.cache = cache;
    }

    /** Returns the shape under a scale, which may shear and mirror. A mesh is wrapped in a hull where it must be convex. */
    Shape of(Component collider, Matrix3dc scale, boolean convex) throws Mistake {
        double radius = collider.get(Collider.RADIUS);
        double halfHeight = collider.get(Collider.HEIGHT) / 2;
        Shape shape = switch (collider.get(Collider.SHAPE)) {
            case BOX -> box(collider.get(Collider.SIZE).mul(0.5, new Vector3d()), scale);
            case SPHERE -> capsule(radius, 0, scale);
            case CAPSULE -> capsule(radius, Math.max(0, halfHeight - radius), scale);
            case CYLINDER -> cylinder(radius, halfHeight, scale);
            case HULL ->
                collider.get(Collider.MESH).isEmpty()
                        ? hull(collider.get(Collider.POINTS), scale)
                        : hull(ShapeRules.model(collider, assets), scale);
            case MESH -> surface(ShapeRules.model(collider, assets), scale, convex);
            case HEIGHTFIELD ->
                surface(
                        cache.get(
                                List.of(collider.data(Collider.HEIGHTS), collider.data(Collider.SIZE)),
                                TriangleMesh.class,
                                () -> Heightfields.surface(collider)),
                        scale,
                        convex);
            case POLYGON, CHAIN ->
                throw new Mistake(
                        "Polygons and chains exist only in 2D. Put the entity below a 2D space, or choose a hull or a mesh.");
        };
        ShapeRules.checkReach(shape.bounds());
        Vector3d size = shape.bounds().size();
        ShapeRules.checkThickness(
                shape instanceof Shape.Mesh mesh ? Math.sqrt(area(mesh.surface())) : size.get(size.minComponent()));
        return shape;
    }

    /** Tells whether a mesh or a heightfield is other than the hull that stands in for it on a dynamic body. */
    boolean isConcave(Component collider) throws Mistake {
        if (collider.get(Collider.SHAPE) != ShapeKind.MESH) {
            return collider.get(Collider.SHAPE) == ShapeKind.HEIGHTFIELD;
        }
        TriangleMesh model = ShapeRules.model(collider, assets);
        TriangleMesh hull = cache.get(model, TriangleMesh.class, () -> wrap(model.vertices()));
        return cache.get(List.of(Hollows.class, model), Boolean.class, () -> Hollows.in(model, hull));
    }

    private Shape box(Vector3d half, Matrix3dc scale) throws Mistake {
        if (ShapeRules.isAxisAligned(scale)) {
            return new Shape.Box(half.mul(scale.getScale(new Vector3d())));
        }
        return hull(
                IntStream.range(0, 8)
                        .<Vector3dc>mapToObj(i -> new Vector3d(1 - 2 * (i & 1), 1 - (i & 2), i < 4 ? 1 : -1).mul(half))
                        .toList(),
                scale);
    }

    private Shape capsule(double radius, double halfLength, Matrix3dc scale) throws Mistake {
        Vector3d stretch = scale.getScale(new Vector3d());
        if (ShapeRules.isAxisAligned(scale)
                && ShapeRules.isSame(stretch.x, stretch.y)
                && ShapeRules.isSame(stretch.x, stretch.z)) {
            return ShapeRules.capsule(radius * stretch.x, halfLength * stretch.y);
        }
        List<Vector3dc> points = new ArrayList<>();
        for (int ring = 0; ring < RINGS; ring++) {
            double latitude = ring * Math.PI / 2 / RINGS;
            addRings(points, radius * Math.cos(latitude), halfLength + radius * Math.sin(latitude));
        }
        addRings(points, 0, halfLength + radius);
        return hull(points, scale);
    }

    private Shape cylinder(double radius, double halfHeight, Matrix3dc scale) throws Mistake {
        Vector3d stretch = scale.getScale(new Vector3d());
        if (ShapeRules.isAxisAligned(scale) && ShapeRules.isSame(stretch.x, stretch.z)) {
            return new Shape.Cylinder(radius * stretch.x, halfHeight * stretch.y);
        }
        List<Vector3dc> points = new ArrayList<>();
        addRings(points, radius, halfHeight);
        return hull(points, scale);
    }

    private static void addRings(List<Vector3dc> points, double radius, double height) {
        for (int side = 0; side < SIDES; side++) {
            double angle = side * 2 * Math.PI / SIDES;
            points.add(new Vector3d(radius * Math.cos(angle), height, radius * Math.sin(angle)));
            points.add(new Vector3d(radius * Math.cos(angle), -height, radius * Math.sin(angle)));
        }
    }

    private Shape hull(List<Vector3dc> points, Matrix3dc scale) throws Mistake {
        return scaledHull(cache.get(points, TriangleMesh.class, () -> wrap(points)), scale);
    }

    private Shape hull(TriangleMesh model, Matrix3dc scale) throws Mistake {
        return scaledHull(cache.get(model, TriangleMesh.class, () -> wrap(model.vertices())), scale);
    }

    private Shape scaledHull(TriangleMesh hull, Matrix3dc scale) throws Mistake {
        TriangleMesh surface = scaled(hull, scale);
        ShapeRules.checkThickness(4 * thickness(surface));
        return new Shape.Hull(surface);
    }

    private Shape surface(TriangleMesh model, Matrix3dc scale, boolean convex) throws Mistake {
        return convex ? hull(model, scale) : new Shape.Mesh(scaled(model, scale));
    }

    private TriangleMesh scaled(TriangleMesh surface, Matrix3dc scale) throws Mistake {
        if (scale.equals(UNSCALED)) {
            return surface;
        }
        Bounds bounds = surface.bounds();
        ShapeRules.checkReach(Math.max(bounds.min().length(), bounds.max().length())
                        * scale.getScale(new Vector3d()).length()
                < Float.MAX_VALUE);
        return cache.get(List.of(surface, scale), TriangleMesh.class, () -> surface.transformed(scale));
    }

    private static TriangleMesh wrap(List<Vector3dc> points) throws Mistake {
        return ConvexHulls.around(points)
                .orElseThrow(() ->
                        new Mistake("A hull needs a model, or at least four points that do not lie in one plane."));
    }

    /** Returns a slab's thickness, and a third of a cube's side. */
    private static double thickness(TriangleMesh hull) {
        double area = area(hull);
        return area == 0 ? 0 : 2 * Solid.of(new Shape.Hull(hull)).volume() / area;
    }

    static double area(TriangleMesh surface) {
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        double area = 0;
        for (int i = 0; i < surface.triangleCount(); i++) {
            surface.corner(i, 0, a);
            area += surface.corner(i, 1, b)
                            .sub(a)
                            .cross(surface.corner(i, 2, c).sub(a))
                            .length()
                    / 2;
        }
        return area;
    }
}
