package dev.ballast.blueprint;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds a 3D collider's shape with its scale baked in. What a primitive cannot be exactly becomes a hull. */
final class SolidShapes {
    private static final double THINNEST = 1e-3;
    private static final double LARGEST = 2e5;
    private static final double SAME = 1e-6;
    private static final int SIDES = 20;
    private static final int RINGS = 5;
    private static final Matrix3dc UNSCALED = new Matrix3d();

    private final Assets assets;
    private final SurfaceCache cache;

    SolidShapes(Assets assets, SurfaceCache cache) {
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
                        : hull(model(collider), scale);
            case MESH -> convex ? hull(model(collider), scale) : mesh(model(collider), scale);
        };
        checkSize(shape);
        return shape;
    }

    private Shape box(Vector3d half, Matrix3dc scale) throws Mistake {
        if (isAxisAligned(scale)) {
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
        if (isAxisAligned(scale) && isSame(stretch.x, stretch.y) && isSame(stretch.x, stretch.z)) {
            return halfLength * stretch.y < THINNEST / 2
                    ? new Shape.Sphere(radius * stretch.x)
                    : new Shape.Capsule(radius * stretch.x, halfLength * stretch.y);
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
        if (isAxisAligned(scale) && isSame(stretch.x, stretch.z)) {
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
        return scaledHull(cache.get(points, () -> wrap(points)), scale);
    }

    private Shape hull(TriangleMesh model, Matrix3dc scale) throws Mistake {
        return scaledHull(cache.get(model, () -> wrap(model.vertices())), scale);
    }

    private Shape scaledHull(TriangleMesh hull, Matrix3dc scale) throws Mistake {
        TriangleMesh surface = scaled(hull, scale);
        if (thickness(surface) < THINNEST / 4) {
            throw tooThin();
        }
        return new Shape.Hull(surface);
    }

    private Shape mesh(TriangleMesh model, Matrix3dc scale) throws Mistake {
        return new Shape.Mesh(scaled(model, scale));
    }

    private TriangleMesh scaled(TriangleMesh surface, Matrix3dc scale) throws Mistake {
        if (scale.equals(UNSCALED)) {
            return surface;
        }
        Bounds bounds = surface.bounds();
        if (!(Math.max(bounds.min().length(), bounds.max().length())
                        * scale.getScale(new Vector3d()).length()
                < Float.MAX_VALUE)) {
            throw tooLarge();
        }
        return cache.get(List.of(surface, scale), () -> surface.transformed(scale));
    }

    private static TriangleMesh wrap(List<Vector3dc> points) throws Mistake {
        return ConvexHulls.around(points)
                .orElseThrow(() ->
                        new Mistake("A hull needs a model, or at least four points that do not lie in one plane."));
    }

    private TriangleMesh model(Component collider) throws Mistake {
        String path = collider.get(Collider.MESH);
        if (path.isEmpty()) {
            throw new Mistake("A mesh collider needs a model. Choose one for \"mesh\".");
        }
        try {
            return assets.mesh(path);
        } catch (IOException e) {
            throw new Mistake(String.valueOf(e.getMessage()));
        }
    }

    private static void checkSize(Shape shape) throws Mistake {
        Bounds bounds = shape.bounds();
        Vector3d size = bounds.size();
        if (!(Math.max(bounds.min().length(), bounds.max().length()) <= LARGEST)) {
            throw tooLarge();
        }
        boolean tooThin = shape instanceof Shape.Mesh mesh
                ? area(mesh.surface()) < THINNEST * THINNEST
                : size.get(size.minComponent()) < THINNEST * (1 - SAME);
        if (tooThin) {
            throw tooThin();
        }
    }

    /** Returns a slab's thickness, and a third of a cube's side. */
    private static double thickness(TriangleMesh hull) {
        double area = area(hull);
        return area == 0 ? 0 : 2 * Solid.of(new Shape.Hull(hull)).volume() / area;
    }

    private static double area(TriangleMesh surface) {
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

    private static Mistake tooThin() {
        return new Mistake("With its scale, the collider is thinner than a millimetre. Make it thicker.");
    }

    private static Mistake tooLarge() {
        return new Mistake(
                "With its scale, the collider reaches over 200 km. Make it smaller, or check the model's units.");
    }

    private static boolean isAxisAligned(Matrix3dc m) {
        double off = Math.abs(m.m01())
                + Math.abs(m.m02())
                + Math.abs(m.m10())
                + Math.abs(m.m12())
                + Math.abs(m.m20())
                + Math.abs(m.m21());
        return off <= SAME * (Math.abs(m.m00()) + Math.abs(m.m11()) + Math.abs(m.m22()));
    }

    private static boolean isSame(double a, double b) {
        return Math.abs(a - b) <= SAME * Math.max(a, b);
    }
}
