package dev.ballast.blueprint;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Builds a 2D collider's shape with its scale baked in. A solid is its side view; what a primitive cannot be becomes a polygon. */
final class FlatShapes {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();
    private static final double SHORTEST_LINK = 0.006;
    private static final double NEGLIGIBLE_BEND = 5e-4;
    private static final int ARC_STEPS = 16;

    private final Assets assets;
    private final ShapeCache cache;

    FlatShapes(Assets assets, ShapeCache cache) {
        this.assets = assets;
        this.cache = cache;
    }

    Shape of(Component collider, Matrix3dc scale, boolean dynamic) throws Mistake {
        double radius = collider.get(Collider.RADIUS);
        double halfHeight = collider.get(Collider.HEIGHT) / 2;
        Vector3dc size = collider.get(Collider.SIZE);
        List<Vector3dc> points = collider.get(Collider.POINTS);
        Shape shape = switch (collider.get(Collider.SHAPE)) {
            case BOX -> rectangle(size.x() / 2, size.y() / 2, scale);
            case CYLINDER -> rectangle(radius, halfHeight, scale);
            case SPHERE -> capsule(radius, 0, scale);
            case CAPSULE -> capsule(radius, Math.max(0, halfHeight - radius), scale);
            case HULL ->
                hull(
                        collider.get(Collider.MESH).isEmpty()
                                ? points
                                : ShapeRules.model(collider, assets).vertices(),
                        scale);
            case MESH -> silhouette(ShapeRules.model(collider, assets), scale);
            case POLYGON -> polygon(points, scale);
            case CHAIN -> chain(points, collider.get(Collider.LOOP), scale, dynamic);
            case HEIGHTFIELD -> chain(Heightfields.rows(collider).get(0), false, scale, dynamic);
        };
        ShapeRules.checkReach(shape.bounds());
        Vector3dc extent = shape.bounds().size();
        if (!(shape instanceof Shape.Chain)) {
            ShapeRules.checkThickness(Math.min(extent.x(), extent.y()));
        }
        return shape;
    }

    private Shape rectangle(double halfWidth, double halfHeight, Matrix3dc scale) throws Mistake {
        if (ShapeRules.isAxisAligned(scale)) {
            return new Shape.Box(new Vector3d(
                    halfWidth * Math.abs(scale.m00()), halfHeight * Math.abs(scale.m11()), Shape.FLAT_HALF_DEPTH));
        }
        return hull(
                IntStream.range(0, 4)
                        .<Vector3dc>mapToObj(i ->
                                new Vector3d(i % 2 == 0 ? halfWidth : -halfWidth, i < 2 ? halfHeight : -halfHeight, 0))
                        .toList(),
                scale);
    }

    private Shape capsule(double radius, double halfLength, Matrix3dc scale) throws Mistake {
        double stretch = Math.abs(scale.m00());
        if (ShapeRules.isAxisAligned(scale) && ShapeRules.isSame(stretch, Math.abs(scale.m11()))) {
            return ShapeRules.capsule(radius * stretch, halfLength * stretch);
        }
        List<Vector3dc> points = new ArrayList<>();
        for (int step = 0; step <= ARC_STEPS; step++) {
            Vector3d top = new Vector3d(radius, 0, 0)
                    .rotateZ(step * Math.PI / ARC_STEPS)
                    .add(0, halfLength, 0);
            points.addAll(List.of(top, top.negate(new Vector3d())));
        }
        return hull(points, scale);
    }

    private Shape hull(List<Vector3dc> points, Matrix3dc scale) throws Mistake {
        return cache.get(
                List.of(ShapeKind.HULL, points, scale),
                Shape.Polygon.class,
                () -> filled(GEOMETRY.createMultiPointFromCoords(scaled(points, scale))
                        .convexHull()));
    }

    private Shape polygon(List<Vector3dc> points, Matrix3dc scale) throws Mistake {
        if (points.size() < 3) {
            throw new Mistake("A polygon needs at least three points.");
        }
        return cache.get(List.of(ShapeKind.POLYGON, points, scale), Shape.Polygon.class, () -> {
            Polygon outline = enclosed(points, scale);
            if (!outline.isValid() && outline.convexHull().getArea() > 0) {
                throw new Mistake("The polygon's outline crosses itself. Move or reorder its points.");
            }
            return filled(outline);
        });
    }

    private Shape silhouette(TriangleMesh model, Matrix3dc scale) throws Mistake {
        return cache.get(List.of(ShapeKind.MESH, model, scale), Shape.Polygon.class, () -> {
            List<Geometry> triangles = new ArrayList<>();
            for (int i = 0; i < model.triangleCount(); i++) {
                triangles.add(enclosed(
                        List.of(
                                model.corner(i, 0, new Vector3d()),
                                model.corner(i, 1, new Vector3d()),
                                model.corner(i, 2, new Vector3d())),
                        scale));
            }
            triangles.removeIf(triangle -> triangle.getArea() < 1e-10);
            return filled(OverlayNGRobust.union(triangles, GEOMETRY));
        });
    }

    private static Shape chain(List<Vector3dc> points, boolean loop, Matrix3dc scale, boolean dynamic) throws Mistake {
        if (dynamic) {
            throw new Mistake(
                    "A line has no inside, so it cannot be on a dynamic body. Use a polygon, or make the body static or kinematic.");
        }
        List<Vector2dc> corners = new ArrayList<>();
        for (Coordinate point : scaled(points, scale)) {
            if (corners.isEmpty() || corners.get(corners.size() - 1).distance(point.x, point.y) >= SHORTEST_LINK) {
                corners.add(new Vector2d(point.x, point.y));
            }
        }
        boolean closed = loop;
        while (corners.size() > 2 && corners.get(0).distance(corners.get(corners.size() - 1)) < SHORTEST_LINK) {
            corners.remove(corners.size() - 1);
            closed = true;
        }
        if (corners.size() < 2) {
            throw new Mistake("A chain needs at least two points that are 6 mm or more apart.");
        }
        return new Shape.Chain(corners, closed && corners.size() > 2);
    }

    private static Shape.Polygon filled(Geometry area) throws Mistake {
        Mistake nothingThere = new Mistake(
                "Seen from the side, the shape has no area, or is under 6 mm across. It needs three points that are not in one line.");
        if (!(area.getArea() > 0)) {
            throw nothingThere;
        }
        List<List<Vector2dc>> outlines = new ArrayList<>();
        List<List<Vector2dc>> pieces = new ArrayList<>();
        try {
            for (Object part :
                    PolygonExtracter.getPolygons(TopologyPreservingSimplifier.simplify(area, NEGLIGIBLE_BEND))) {
                Geometry rings = ((Polygon) part).getBoundary();
                IntStream.range(0, rings.getNumGeometries())
                        .forEach(i -> outlines.add(ConvexPieces.counterClockwise(
                                rings.getGeometryN(i).getCoordinates())));
                pieces.addAll(ConvexPieces.of((Polygon) part));
            }
        } catch (IllegalStateException | IllegalArgumentException e) {
            throw new Mistake("The outline is too tangled to be split into convex pieces. Simplify it.");
        }
        if (pieces.isEmpty()) {
            throw nothingThere;
        }
        return new Shape.Polygon(outlines, pieces);
    }

    private static Polygon enclosed(List<Vector3dc> points, Matrix3dc scale) throws Mistake {
        Coordinate[] ring = Arrays.copyOf(scaled(points, scale), points.size() + 1);
        ring[points.size()] = ring[0];
        return GEOMETRY.createPolygon(ring);
    }

    private static Coordinate[] scaled(List<Vector3dc> points, Matrix3dc scale) throws Mistake {
        Coordinate[] coordinates = new Coordinate[points.size()];
        for (int i = 0; i < coordinates.length; i++) {
            Vector3d point = scale.transform(
                    new Vector3d(points.get(i).x(), points.get(i).y(), 0));
            ShapeRules.checkReach(new Bounds(point, point));
            coordinates[i] = new Coordinate(point.x, point.y);
        }
        return coordinates;
    }
}
