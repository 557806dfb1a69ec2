package dev.ballast.blueprint;

import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/** Splits an area into the small convex polygons that 2D engines take: triangles, merged wherever they stay convex. */
final class ConvexPieces {
    private static final double SHORTEST_EDGE = 0.006;
    private static final double LEAST_AREA = 1e-5;
    /** A corner that stands out less than this from its neighbours' line is no corner to an engine's floats. */
    private static final double FLATTEST_CORNER = 1e-4;

    private ConvexPieces() {}

    static List<List<Vector2dc>> of(Geometry area) {
        Geometry triangles = ConstrainedDelaunayTriangulator.triangulate(area);
        Map<List<Vector2dc>, List<Vector2dc>> pieceOfEdge = new HashMap<>();
        List<List<Vector2dc>> pieces = new ArrayList<>();
        List<List<Vector2dc>> edges = new ArrayList<>();
        for (int i = 0; i < triangles.getNumGeometries(); i++) {
            List<Vector2dc> triangle =
                    counterClockwise(triangles.getGeometryN(i).getCoordinates());
            pieces.add(triangle);
            edges.addAll(edgesOf(triangle));
            edgesOf(triangle).forEach(edge -> pieceOfEdge.put(edge, triangle));
        }
        for (List<Vector2dc> edge : edges) {
            List<Vector2dc> near = pieceOfEdge.get(edge);
            List<Vector2dc> far = pieceOfEdge.get(List.of(edge.get(1), edge.get(0)));
            if (near != null && far != null && near != far && absorb(near, far, edge)) {
                edgesOf(near).forEach(each -> pieceOfEdge.put(each, near));
                pieceOfEdge.remove(edge);
            }
        }
        return pieces.stream()
                .map(ConvexPieces::withoutFlatCorners)
                .filter(piece -> piece.size() >= 3 && area(piece) >= LEAST_AREA)
                .toList();
    }

    /** Returns a closed ring's corners, each once, counter-clockwise. */
    static List<Vector2dc> counterClockwise(Coordinate[] ring) {
        List<Vector2dc> corners = new ArrayList<>();
        for (int i = 0; i < ring.length - 1; i++) {
            corners.add(new Vector2d(ring[i].x + 0.0, ring[i].y + 0.0));
        }
        if (area(corners) < 0) {
            Collections.reverse(corners);
        }
        return corners;
    }

    /** Moves the far piece's corners into the near one, if the result is convex and small enough. */
    private static boolean absorb(List<Vector2dc> near, List<Vector2dc> far, List<Vector2dc> edge) {
        List<Vector2dc> merged = new ArrayList<>(startingAt(near, edge.get(1)));
        merged.addAll(startingAt(far, edge.get(0)).subList(1, far.size() - 1));
        if (merged.size() > Shape.Polygon.MAX_PIECE_CORNERS
                || IntStream.range(0, merged.size()).anyMatch(i -> standsOut(merged, i) < -1e-9)) {
            return false;
        }
        far.clear();
        near.clear();
        near.addAll(merged);
        return true;
    }

    private static List<Vector2dc> withoutFlatCorners(List<Vector2dc> piece) {
        List<Vector2dc> corners = new ArrayList<>(piece);
        int i = 0;
        while (i < corners.size() && corners.size() >= 3) {
            if (standsOut(corners, i) < FLATTEST_CORNER
                    || corners.get(i).distance(corners.get((i + 1) % corners.size())) < SHORTEST_EDGE) {
                corners.remove(i);
                i = 0;
            } else {
                i++;
            }
        }
        return List.copyOf(corners);
    }

    /** Returns how far a corner lies outside the line between its neighbours. */
    private static double standsOut(List<Vector2dc> corners, int i) {
        Vector2dc before = corners.get((i + corners.size() - 1) % corners.size());
        Vector2dc after = corners.get((i + 1) % corners.size());
        return 2 * area(List.of(before, corners.get(i), after)) / before.distance(after);
    }

    private static double area(List<Vector2dc> corners) {
        double twice = 0;
        for (int i = 2; i < corners.size(); i++) {
            Vector2d a = corners.get(i - 1).sub(corners.get(0), new Vector2d());
            Vector2d b = corners.get(i).sub(corners.get(0), new Vector2d());
            twice += a.x * b.y - a.y * b.x;
        }
        return twice / 2;
    }

    private static List<Vector2dc> startingAt(List<Vector2dc> corners, Vector2dc first) {
        List<Vector2dc> rotated = new ArrayList<>(corners);
        Collections.rotate(rotated, -corners.indexOf(first));
        return rotated;
    }

    private static List<List<Vector2dc>> edgesOf(List<Vector2dc> corners) {
        return IntStream.range(0, corners.size())
                .mapToObj(i -> List.of(corners.get(i), corners.get((i + 1) % corners.size())))
                .toList();
    }
}
