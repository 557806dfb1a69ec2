package dev.ballast.advice.internal;

import dev.ballast.geometry.Dimension;
import dev.ballast.simulation.internal.BoxTree;
import dev.ballast.simulation.internal.Gap;
import dev.ballast.simulation.internal.Probe;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Finds free places for bodies that start inside others. It never gives the same place to two of them, nor one that
 * another has yet to leave, so that any or all of the moves can be made.
 */
final class Clearing {
    private static final double GRAIN = 1e-3;
    private static final double TOUCHING = 1e-4;
    private static final int MOST_PUSHES = 8;
    private static final int EVEN_STEPS = 8;

    private final Layout layout;
    private final Vector3dc up;
    private final Map<String, Vector3dc> ways = new HashMap<>();
    private @Nullable Taken taken;

    Clearing(Layout layout, Vector3dc up) {
        this.layout = layout;
        this.up = up;
    }

    /** Returns the move that frees a body: the shortest push, unless lifting it is as short or the push would drop it out of the world. */
    synchronized Vector3dc wayOut(Layout.Figure figure) {
        return ways.computeIfAbsent(figure.id(), unused -> {
            List<Piece> pieces = figure.solids();
            Vector3dc upward = upFor(figure);
            Vector3dc lift = lift(pieces, upward);
            Vector3dc way = push(pieces)
                    .filter(push -> push.length() < lift.length() - GRAIN)
                    .filter(push -> push.dot(upward) > -push.length() / 2 || hasGround(pieces, push, upward))
                    .orElse(lift);
            pieces.forEach(piece -> taken().put(piece.shifted(way)));
            return way;
        });
    }

    private Vector3dc upFor(Layout.Figure figure) {
        if (figure.plan().dimension() == Dimension.THREE_D) {
            return up;
        }
        return Math.hypot(up.x(), up.y()) < GRAIN ? new Vector3d(0, 1, 0) : new Vector3d(up.x(), up.y(), 0).normalize();
    }

    private Optional<Vector3dc> push(List<Piece> pieces) {
        Vector3d way = new Vector3d();
        for (int round = 0; round < MOST_PUSHES; round++) {
            Optional<Gap> overlap = overlap(pieces, way);
            if (overlap.isEmpty()) {
                return Optional.of(way);
            }
            way.fma(-overlap.get().distance(), overlap.get().normal());
        }
        return Optional.empty();
    }

    /** Rises by half the body's height at a time, then ever faster, and sinks back until it touches. */
    private Vector3dc lift(List<Piece> pieces, Vector3dc upward) {
        LongFunction<Vector3dc> way = grains -> upward.mul(grains * GRAIN, new Vector3d());
        long step = Math.max(1, Math.round(pieces.get(0).thicknessAlong(upward) / 2 / GRAIN));
        long blocked = 0;
        long free = step;
        for (int round = 0; overlap(pieces, way.apply(free)).isPresent(); round++) {
            blocked = free;
            free += round < EVEN_STEPS ? step : free;
        }
        while (free - blocked > 1) {
            long middle = (free + blocked) / 2;
            if (overlap(pieces, way.apply(middle)).isPresent()) {
                blocked = middle;
            } else {
                free = middle;
            }
        }
        return way.apply(free);
    }

    private boolean hasGround(List<Piece> pieces, Vector3dc way, Vector3dc upward) {
        Piece piece = pieces.get(0).shifted(way);
        Vector3dc down = upward.negate(new Vector3d());
        double reach = 1000;
        return layout.near(new Probe(piece.bounds(), down.mul(reach, new Vector3d()), 0))
                .anyMatch(other -> layout.blocks(piece, other)
                        && piece.placed()
                                .sweep(down, reach, other.placed(), false)
                                .isPresent());
    }

    private Optional<Gap> overlap(List<Piece> pieces, Vector3dc way) {
        for (Piece unmoved : pieces) {
            Piece piece = unmoved.shifted(way);
            Probe probe = Probe.around(piece.bounds(), -TOUCHING);
            Optional<Gap> gap = Stream.concat(layout.near(probe), taken().near(probe))
                    .filter(other -> layout.blocks(piece, other))
                    .flatMap(other -> piece.placed().gapTo(other.placed(), -TOUCHING).stream())
                    .findFirst();
            if (gap.isPresent()) {
                return gap;
            }
        }
        return Optional.empty();
    }

    private Taken taken() {
        if (taken == null) {
            taken = new Taken(layout.solids());
        }
        return taken;
    }

    /** The places that have been given away, in a tree with a slot for each collider. */
    private static final class Taken {
        private final Map<String, Integer> slots = new HashMap<>();
        private final List<Piece> pieces;
        private final BitSet filled = new BitSet();
        private final BoxTree tree;

        Taken(List<Piece> solids) {
            pieces = new ArrayList<>(solids);
            solids.forEach(piece -> slots.put(piece.id(), slots.size()));
            tree = new BoxTree(solids.size(), slot -> solids.get(slot).bounds());
        }

        void put(Piece piece) {
            int slot = Objects.requireNonNull(slots.get(piece.id()));
            pieces.set(slot, piece);
            filled.set(slot);
            tree.move(slot, piece.bounds());
        }

        Stream<Piece> near(Probe probe) {
            BitSet found = new BitSet();
            tree.search(probe, found::set);
            found.and(filled);
            return found.stream().mapToObj(pieces::get);
        }
    }
}
