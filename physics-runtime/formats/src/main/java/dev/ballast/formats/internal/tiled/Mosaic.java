package dev.ballast.formats.internal.tiled;

import dev.ballast.formats.internal.input.Flaw;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.noding.IntersectionAdder;
import org.locationtech.jts.noding.MCIndexNoder;
import org.locationtech.jts.noding.NodedSegmentString;
import org.locationtech.jts.noding.SegmentString;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.precision.GeometryPrecisionReducer;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/**
 * The union of many tiles' shapes, at a cost that grows only with their number. A shape is cut once along the grid, so that
 * neighbours meet only on the sides of boxes, where their edges cancel.
 */
final class Mosaic {
    private static final int UNITS_PER_PIXEL = 256;
    private static final int MOST_BOXES_PER_SHAPE = 1024;
    private static final int MOST_EDGES = 4_000_000;
    private static final int MOST_PATCHES = 32_000_000;
    /** A cut through a slanted edge is rounded to whole units, which bends it by this many at most. */
    private static final double STRAIGHT = 1.5;

    /** What a shape covers of the box that lies some steps from its cell. */
    record Cut(int right, int down, Patch patch) {}

    private final long width;
    private final long height;
    private final Runnable pulse;
    private final Map<Long, Map<Long, Patch>> rows = new TreeMap<>();
    private int patches;

    Mosaic(Grid grid, Runnable pulse) {
        width = Math.round(grid.stepX() * UNITS_PER_PIXEL);
        height = Math.round(grid.stepY() * UNITS_PER_PIXEL);
        this.pulse = pulse;
    }

    static boolean canHold(Geometry shape, Grid grid) {
        Envelope reach = new Envelope(shape.getEnvelopeInternal());
        reach.expandToInclude(0, 0);
        return shape.getArea() > 0
                && (reach.getWidth() / grid.stepX() + 1) * (reach.getHeight() / grid.stepY() + 1)
                        <= MOST_BOXES_PER_SHAPE;
    }

    List<Cut> cut(Geometry shape) {
        Geometry whole = GeometryPrecisionReducer.reduce(
                GeometryFixer.fix(AffineTransformation.scaleInstance(UNITS_PER_PIXEL, UNITS_PER_PIXEL)
                        .transform(shape)),
                Patch.WHOLE_UNITS);
        Envelope bounds = whole.getEnvelopeInternal();
        Geometry box = Areas.rectangle(0, 0, (double) width, (double) height);
        List<Cut> cuts = new ArrayList<>();
        for (int down = (int) Math.floor(bounds.getMinY() / height); down < bounds.getMaxY() / height; down++) {
            for (int right = (int) Math.floor(bounds.getMinX() / width); right < bounds.getMaxX() / width; right++) {
                pulse.run();
                Geometry moved = AffineTransformation.translationInstance(
                                (double) (-right * width), (double) (-down * height))
                        .transform(whole);
                Geometry inside = OverlayNG.overlay(moved, box, OverlayNG.INTERSECTION, Patch.WHOLE_UNITS);
                if (inside.getArea() > 0) {
                    cuts.add(new Cut(right, down, new Patch(inside, width, height)));
                }
            }
        }
        return cuts;
    }

    /** Adds a shape to the cell that lies this many of the grid's steps from the origin. */
    void add(List<Cut> shape, long right, long down) {
        patches += shape.size();
        if (patches > MOST_PATCHES) {
            throw tooIntricate();
        }
        for (Cut cut : shape) {
            rows.computeIfAbsent(down + cut.down(), unused -> new HashMap<>())
                    .merge(right + cut.right(), cut.patch(), Patch::plus);
        }
    }

    /** Returns the loops round all that is covered and round its holes, in pixels. Each starts at its top left corner. */
    List<List<Coordinate>> outlines() {
        List<Edge> edges = edges();
        Map<Edge.Spot, List<Edge>> leaving = new HashMap<>(2 * edges.size());
        edges.forEach(edge -> leaving.computeIfAbsent(edge.from(), unused -> new ArrayList<>(1))
                .add(edge));
        List<List<Coordinate>> outlines = new ArrayList<>();
        for (Edge first : edges) {
            if (leaving.getOrDefault(first.from(), List.of()).contains(first)) {
                pulse.run();
                outlines.add(cornersOf(follow(first, leaving)));
            }
        }
        outlines.removeIf(corners -> corners.size() < 3);
        return outlines;
    }

    /** Returns all that is covered, in pixels. */
    List<Geometry> areas() {
        Set<Edge> edges = splitWhereTouched(edges());
        Polygonizer faces = new Polygonizer();
        edges.forEach(edge -> faces.add(Areas.FACTORY.createLineString(
                new Coordinate[] {edge.from().coordinate(), edge.to().coordinate()})));
        List<Geometry> areas = new ArrayList<>();
        for (Polygon face : Areas.polygonsOf(faces.getGeometry())) {
            pulse.run();
            Coordinate[] rim = face.getExteriorRing().getCoordinates();
            int start = Orientation.isCCW(rim) ? 0 : 1;
            // The rim of a hole runs the other way.
            if (edges.contains(new Edge(Edge.Spot.of(rim[start]), Edge.Spot.of(rim[1 - start])))) {
                areas.add(AffineTransformation.scaleInstance(1.0 / UNITS_PER_PIXEL, 1.0 / UNITS_PER_PIXEL)
                        .transform(TopologyPreservingSimplifier.simplify(face, STRAIGHT)
                                .norm()));
            }
        }
        return areas;
    }

    /** The tip of a shape may touch the middle of a side of the next box. */
    private static Set<Edge> splitWhereTouched(List<Edge> edges) {
        MCIndexNoder noder = new MCIndexNoder(new IntersectionAdder(new RobustLineIntersector()));
        noder.computeNodes(edges.stream()
                .map(edge -> new NodedSegmentString(
                        new Coordinate[] {edge.from().coordinate(), edge.to().coordinate()}, edge))
                .toList());
        Collection<?> parts = noder.getNodedSubstrings();
        return parts.stream()
                .map(SegmentString.class::cast)
                .map(part -> new Edge(Edge.Spot.of(part.getCoordinate(0)), Edge.Spot.of(part.getCoordinate(1))))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        rows.forEach((down, row) -> {
            pulse.run();
            List<Map<Long, Patch>> near =
                    List.of(rows.getOrDefault(down - 1, Map.of()), row, rows.getOrDefault(down + 1, Map.of()));
            row.forEach((right, patch) -> {
                Consumer<Edge> keep = edge -> edges.add(edge.moved(right * width, down * height));
                patch.innerEdges().forEach(keep);
                for (Patch.Side side : Patch.Side.values()) {
                    patch.edgesOn(side, near.get(1 + side.down).get(right + side.right))
                            .forEach(keep);
                }
                if (edges.size() > MOST_EDGES) {
                    throw tooIntricate();
                }
            });
        });
        return edges;
    }

    /** Where two shapes touch at a corner, as the tiles of a slope do, it goes on along the other one, so that the surface has no seam. */
    private static List<Coordinate> follow(Edge first, Map<Edge.Spot, List<Edge>> leaving) {
        List<Coordinate> points = new ArrayList<>();
        Edge edge = first;
        do {
            points.add(edge.to().coordinate());
            List<Edge> ways = Objects.requireNonNull(leaving.get(edge.to()));
            edge = Collections.min(ways, Comparator.comparingDouble(edge::turnTo));
            ways.remove(edge);
        } while (!edge.equals(first));
        return points;
    }

    private static List<Coordinate> cornersOf(List<Coordinate> loop) {
        Collections.rotate(loop, -loop.indexOf(Collections.min(loop)));
        List<Coordinate> corners = new ArrayList<>(List.of(loop.get(0)));
        for (int i = 1; i < loop.size(); i++) {
            if (Distance.pointToSegment(loop.get(i), corners.get(corners.size() - 1), loop.get((i + 1) % loop.size()))
                    > STRAIGHT) {
                corners.add(loop.get(i));
            }
        }
        return corners.stream()
                .map(corner -> new Coordinate(corner.x / UNITS_PER_PIXEL, corner.y / UNITS_PER_PIXEL))
                .toList();
    }

    private static Flaw tooIntricate() {
        return new Flaw(
                "the solid tiles of one layer are too many or too intricate: their outlines may have 4,000,000 edges.");
    }
}
