package dev.ballast.formats.internal.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.operation.overlayng.OverlayNG;

/** What is covered of one box of a {@link Mosaic}. Its edges all run the same way round what they enclose. */
final class Patch {
    static final PrecisionModel WHOLE_UNITS = new PrecisionModel(1);
    private static final long[] NOTHING = {};

    /** A side of the box, and the way to the box beyond it. */
    enum Side {
        TOP(0, -1),
        RIGHT(1, 0),
        BOTTOM(0, 1),
        LEFT(-1, 0);
        final int right;
        final int down;

        Side(int right, int down) {
            this.right = right;
            this.down = down;
        }

        Side opposite() {
            return switch (this) {
                case TOP -> BOTTOM;
                case RIGHT -> LEFT;
                case BOTTOM -> TOP;
                case LEFT -> RIGHT;
            };
        }
    }

    private final Geometry area;
    private final long width;
    private final long height;
    private final List<Edge> inner = new ArrayList<>();
    /** For each side, in rising order, where the covered stretches of it start and end. */
    private final Map<Side, long[]> stretches = new EnumMap<>(Side.class);

    private final Map<Patch, Patch> unions = new HashMap<>();

    Patch(Geometry area, long width, long height) {
        List<Polygon> polygons = Areas.polygonsOf(area);
        this.area = Areas.FACTORY.createMultiPolygon(polygons.toArray(Polygon[]::new));
        this.width = width;
        this.height = height;
        for (Polygon polygon : polygons) {
            addRing(polygon.getExteriorRing(), true);
            IntStream.range(0, polygon.getNumInteriorRing()).forEach(i -> addRing(polygon.getInteriorRingN(i), false));
        }
        stretches.values().forEach(Arrays::sort);
    }

    Patch plus(Patch other) {
        return unions.computeIfAbsent(
                other,
                unused -> new Patch(OverlayNG.overlay(area, other.area, OverlayNG.UNION, WHOLE_UNITS), width, height));
    }

    List<Edge> innerEdges() {
        return inner;
    }

    /** Returns the edges on a side that the neighbour there does not cover. */
    List<Edge> edgesOn(Side side, @Nullable Patch neighbour) {
        long[] own = stretchesOn(side);
        long[] other = neighbour == null ? NOTHING : neighbour.stretchesOn(side.opposite());
        if (Arrays.equals(own, other)) {
            return List.of();
        }
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < own.length; i += 2) {
            long from = own[i];
            for (int k = 0; k < other.length && other[k] < own[i + 1]; k += 2) {
                if (other[k] > from) {
                    edges.add(along(side, from, other[k]));
                }
                from = Math.max(from, other[k + 1]);
            }
            if (from < own[i + 1]) {
                edges.add(along(side, from, own[i + 1]));
            }
        }
        return edges;
    }

    private Edge along(Side side, long low, long high) {
        return switch (side) {
            case TOP -> Edge.of(low, 0, high, 0);
            case RIGHT -> Edge.of(width, low, width, high);
            case BOTTOM -> Edge.of(high, height, low, height);
            case LEFT -> Edge.of(0, high, 0, low);
        };
    }

    private void addRing(LinearRing ring, boolean outer) {
        Coordinate[] points =
                (Orientation.isCCW(ring.getCoordinates()) == outer ? ring : ring.reverse()).getCoordinates();
        for (int i = 1; i < points.length; i++) {
            Edge.Spot from = Edge.Spot.of(points[i - 1]);
            Edge.Spot to = Edge.Spot.of(points[i]);
            if (from.y() == to.y() && (to.y() == 0 || to.y() == height)) {
                cover(to.y() == 0 ? Side.TOP : Side.BOTTOM, from.x(), to.x());
            } else if (from.x() == to.x() && (to.x() == 0 || to.x() == width)) {
                cover(to.x() == 0 ? Side.LEFT : Side.RIGHT, from.y(), to.y());
            } else {
                inner.add(new Edge(from, to));
            }
        }
    }

    private void cover(Side side, long from, long to) {
        stretches.put(
                side,
                LongStream.concat(LongStream.of(stretchesOn(side)), LongStream.of(from, to))
                        .toArray());
    }

    private long[] stretchesOn(Side side) {
        return stretches.getOrDefault(side, NOTHING);
    }
}
