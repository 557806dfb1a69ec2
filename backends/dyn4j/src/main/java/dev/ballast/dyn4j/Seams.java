package dev.ballast.dyn4j;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;

/**
 * Where a piece meets the other pieces of its body. A piece alone would push along any of its normals, also those that
 * point into a neighbour, and so catch what slides across the seam. dyn4j's own cure serves one side of a chain only.
 */
final class Seams {
    static final Seams NONE = new Seams(new Vector2[0], List.of(), List.of());

    /** The sine of the angle within which a direction counts as lying along a face. */
    private static final double TOLERANCE = 0.02;

    private static final double CELLS_PER_METRE = 10_000;

    private final Vector2[] corners;
    private final List<List<Vector2>> edgesFromCorners;
    private final List<Vector2> outerNormals;

    private Seams(Vector2[] corners, List<List<Vector2>> edgesFromCorners, List<Vector2> outerNormals) {
        this.corners = corners;
        this.edgesFromCorners = edgesFromCorners;
        this.outerNormals = outerNormals;
    }

    private record Corner(long layers, long x, long y) {
        static Corner of(Piece piece, Vector2 point) {
            return new Corner(
                    piece.collider().layerKey(),
                    Math.round(point.x * CELLS_PER_METRE),
                    Math.round(point.y * CELLS_PER_METRE));
        }
    }

    private record Edge(Corner from, Corner to) {}

    /** Gives each piece of a body's colliders its seams: the corners that it shares with others on the same layers. */
    static void join(List<Collider> colliders) {
        List<Piece> pieces = colliders.stream()
                .flatMap(collider -> collider.pieces().stream())
                .filter(piece -> piece.getShape() instanceof Wound)
                .toList();
        if (pieces.size() < 2) {
            return;
        }
        Map<Corner, List<Vector2>> directions = new HashMap<>();
        Set<Edge> solidEdges = new HashSet<>();
        for (Piece piece : pieces) {
            Vector2[] corners = cornersOf(piece);
            for (int i = 0; i < corners.length; i++) {
                Vector2 from = corners[i];
                Vector2 to = corners[(i + 1) % corners.length];
                Edge edge = new Edge(Corner.of(piece, from), Corner.of(piece, to));
                directions
                        .computeIfAbsent(edge.from(), corner -> new ArrayList<>())
                        .add(from.to(to).getNormalized());
                if (corners.length > 2) {
                    directions
                            .computeIfAbsent(edge.to(), corner -> new ArrayList<>())
                            .add(to.to(from).getNormalized());
                    solidEdges.add(edge);
                }
            }
        }
        pieces.forEach(piece -> piece.setSeams(of(piece, directions, solidEdges)));
    }

    private static Seams of(Piece piece, Map<Corner, List<Vector2>> directions, Set<Edge> solidEdges) {
        Vector2[] corners = cornersOf(piece);
        List<List<Vector2>> edges = new ArrayList<>();
        List<Vector2> outerNormals = new ArrayList<>();
        for (int i = 0; i < corners.length; i++) {
            Vector2 next = corners[(i + 1) % corners.length];
            Corner corner = Corner.of(piece, corners[i]);
            edges.add(directions.getOrDefault(corner, List.of()));
            if (!solidEdges.contains(new Edge(Corner.of(piece, next), corner))) {
                outerNormals.add(new Vector2(next.y - corners[i].y, corners[i].x - next.x).getNormalized());
            }
        }
        return new Seams(corners, edges, outerNormals);
    }

    private static Vector2[] cornersOf(Piece piece) {
        return ((Wound) piece.getShape()).getVertices();
    }

    /** Tells whether a neighbour stands in the way of a push out of this piece, given in the world. */
    boolean hide(Vector2 push, Transform transform) {
        if (corners.length == 0) {
            return false;
        }
        Vector2 normal = transform.getInverseTransformedR(push);
        for (Vector2 face : outerNormals) {
            if (face.dot(normal) > 0 && Math.abs(face.cross(normal)) < TOLERANCE) {
                return false;
            }
        }
        int foremost = 0;
        for (int i = 1; i < corners.length; i++) {
            if (corners[i].dot(normal) > corners[foremost].dot(normal)) {
                foremost = i;
            }
        }
        return edgesFromCorners.get(foremost).stream().anyMatch(edge -> edge.dot(normal) > TOLERANCE);
    }
}
