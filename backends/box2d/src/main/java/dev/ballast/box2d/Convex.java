package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.PolygonShape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** A counter-clockwise convex polygon. Edge i runs from corner i to the next. */
final class Convex implements Piece {
    /** Cosine of half a degree. */
    private static final double ALIGNED = 0.99996;

    private static final double RISING = 0.005;
    private static final double ON_SEAM = 1e-9;

    /** An edge of a neighbouring piece that goes on from a shared corner, and the direction in which it does. */
    record Continuation(int corner, Convex piece, int edge, Vector2dc direction) {}

    private final List<Vector2dc> corners;
    private final List<Continuation> continuations = new ArrayList<>(0);
    private int seamBits;

    Convex(List<Vector2dc> corners) {
        this.corners = corners;
    }

    int size() {
        return corners.size();
    }

    Vector2dc corner(int index) {
        return corners.get(Math.floorMod(index, size()));
    }

    Vector2d normal(int edge) {
        return Piece.between(corner(edge), corner(edge + 1)).perpendicular().normalize();
    }

    /** Tells whether an edge lies against another piece, inside the body. */
    boolean isSeam(int edge) {
        return (seamBits & 1 << Math.floorMod(edge, size())) != 0;
    }

    void markSeam(int edge) {
        seamBits |= 1 << edge;
    }

    void meet(int corner, Convex other, int otherCorner) {
        continuations.add(new Continuation(
                corner,
                other,
                otherCorner - 1,
                Piece.between(corner(corner), other.corner(otherCorner - 1)).normalize()));
        continuations.add(new Continuation(
                corner,
                other,
                otherCorner,
                Piece.between(corner(corner), other.corner(otherCorner + 1)).normalize()));
    }

    /** Returns the neighbours' outer edges that this piece lies behind, and reaches with just the tip between two seams. */
    List<Continuation> surfacesAtTips() {
        return continuations.stream()
                .filter(next -> isSeam(next.corner - 1) && isSeam(next.corner) && !next.piece.isSeam(next.edge))
                .filter(next -> corners.stream().allMatch(corner -> next.piece.height(next.edge, corner) < ON_SEAM))
                .toList();
    }

    boolean hasNeighbours() {
        return !continuations.isEmpty();
    }

    /** Tells whether a push in this direction comes from a corner or an edge that a neighbour covers. */
    boolean isCovered(Vector2dc push) {
        int foremost = 0;
        for (int i = 0; i < size(); i++) {
            if (normal(i).dot(push) > ALIGNED) {
                return isSeam(i);
            }
            foremost = corner(i).dot(push) > corner(foremost).dot(push) ? i : foremost;
        }
        for (Continuation next : continuations) {
            if (next.corner == foremost && next.direction.dot(push) > RISING) {
                return true;
            }
        }
        return false;
    }

    @Override
    public PolygonShape toShape() {
        return PolygonCore.of(this);
    }

    @Override
    public boolean contains(Vector2dc point) {
        return IntStream.range(0, size()).allMatch(edge -> height(edge, point) < (isSeam(edge) ? ON_SEAM : 0));
    }

    /** Returns how far a point lies outside an edge. */
    double height(int edge, Vector2dc point) {
        return normal(edge).dot(Piece.between(corner(edge), point));
    }

    @Override
    public @Nullable Entry castRay(Vector2dc origin, Vector2dc unitDirection) {
        double enter = Double.NEGATIVE_INFINITY;
        double leave = Double.POSITIVE_INFINITY;
        int entered = 0;
        for (int edge = 0; edge < size(); edge++) {
            double height = height(edge, origin) - (isSeam(edge) ? ON_SEAM : 0);
            double approach = -normal(edge).dot(unitDirection);
            if (approach < 0) {
                leave = Math.min(leave, height / approach);
            } else if (approach == 0 && height > 0) {
                return null;
            } else if (approach > 0 && height / approach > enter) {
                enter = height / approach;
                entered = edge;
            }
        }
        return enter >= 0 && enter <= leave ? new Entry(enter, normal(entered)) : null;
    }
}
