package dev.ballast.formats.internal.obj;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** Splits a face into triangles that face as it does. A fan would not do for all: it fills in an L-shaped floor. */
final class Polygons {
    private Polygons() {}

    static void triangulate(int[] corners, float[] positions, IntConsumer indices) {
        List<Coordinate> ordered = corners.length == 3 ? List.of() : concaveTriangles(outline(corners, positions));
        ordered.forEach(corner -> indices.accept(corners[(int) corner.getZ()]));
        for (int i = 2; ordered.isEmpty() && i < corners.length; i++) {
            indices.accept(corners[0]);
            indices.accept(corners[i - 1]);
            indices.accept(corners[i]);
        }
    }

    /** Returns the face seen from its front, as a closed ring in which Z is each corner's place in the face. */
    private static Coordinate[] outline(int[] corners, float[] positions) {
        List<Vector3d> points = Arrays.stream(corners)
                .mapToObj(
                        index -> new Vector3d(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]))
                .toList();
        Vector3d normal = new Vector3d();
        for (int i = 0; i < points.size(); i++) {
            normal.add(points.get(i).cross(points.get((i + 1) % points.size()), new Vector3d()));
        }
        int dropped = normal.maxComponent();
        double side = Math.signum(normal.get(dropped));
        Coordinate[] ring = new Coordinate[points.size() + 1];
        Arrays.setAll(ring, i -> {
            Vector3d point = points.get(i % points.size());
            return new Coordinate(side * point.get((dropped + 1) % 3), point.get((dropped + 2) % 3), i % points.size());
        });
        return ring;
    }

    /** Returns the corners of the triangles; none where a fan is right, or the outline crosses itself and nothing is. */
    private static List<Coordinate> concaveTriangles(Coordinate[] ring) {
        int size = ring.length - 1;
        boolean convex = IntStream.range(0, size)
                .noneMatch(i -> Orientation.index(ring[i], ring[i + 1], ring[(i + 2) % size]) == Orientation.CLOCKWISE);
        if (convex) {
            return List.of();
        }
        Geometry triangles;
        try {
            triangles = PolygonTriangulator.triangulate(new GeometryFactory().createPolygon(ring));
        } catch (IllegalStateException crossesItself) {
            return List.of();
        }
        List<Coordinate> ordered = new ArrayList<>();
        for (int i = 0; i < triangles.getNumGeometries(); i++) {
            Coordinate[] corners = triangles.getGeometryN(i).getCoordinates();
            boolean forward = Orientation.isCCW(corners);
            ordered.addAll(List.of(corners[0], corners[forward ? 1 : 2], corners[forward ? 2 : 1]));
        }
        return ordered;
    }
}
