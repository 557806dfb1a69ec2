package dev.ballast.advice.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.internal.Form;
import dev.ballast.simulation.internal.Gap;
import dev.ballast.simulation.internal.Placed;
import dev.ballast.simulation.internal.Probe;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Measures by their true shapes how things stand on a scene's bodies, with Y as up. It needs no engine. */
public final class Footing {
    private static final double GRAIN = 1e-3;
    private static final double TOUCHING = 1e-4;
    private static final int STEPS = 8;

    /** The share of its own diagonal that frees a body from a steep slope, but does not get it onto a wall. */
    private static final double LARGEST_LIFT = 0.6;

    private Footing() {}

    /**
     * Returns by how many metres the dynamic bodies of an addition must rise to be out of a scene's static ones. It is 0
     * where they would have to climb more than stand.
     */
    public static double lift(Blueprint added, Blueprint scene) {
        List<Piece> pieces = layoutOf(added.bodies()).solids().stream()
                .filter(Piece::isDynamic)
                .toList();
        if (pieces.isEmpty()) {
            return 0;
        }
        Bounds box = pieces.stream().map(Piece::bounds).reduce(Bounds::union).orElseThrow();
        boolean flat = pieces.get(0).body().dimension() == Dimension.TWO_D;
        double reach = LARGEST_LIFT * box.size().mul(1, 1, flat ? 0 : 1).length();
        Layout scenery =
                along(new Probe(box, new Vector3d(0, reach, 0), 0), scene, body -> body.type() == BodyType.STATIC);
        if (!overlaps(pieces, 0, scenery, GRAIN)) {
            return 0;
        }
        long step = (long) Math.ceil(reach / STEPS / GRAIN);
        long free = step;
        while (overlaps(pieces, free * GRAIN, scenery, TOUCHING)) {
            free += step;
            if (free > STEPS * step) {
                return 0;
            }
        }
        long blocked = free - step;
        while (free - blocked > 1) {
            long middle = (free + blocked) / 2;
            if (overlaps(pieces, middle * GRAIN, scenery, TOUCHING)) {
                blocked = middle;
            } else {
                free = middle;
            }
        }
        return free * GRAIN;
    }

    /** Returns how far a point is above the nearest of some bodies of one world, if that is within reach. */
    public static OptionalDouble heightOf(
            Vector3dc point, Dimension world, double reach, Blueprint scene, Predicate<BodyPlan> among) {
        Placed probe = new Placed(
                Form.point(), Pose.at(point.x(), point.y(), world == Dimension.TWO_D ? 0 : point.z()), world);
        Vector3dc down = new Vector3d(0, -1, 0);
        Probe way = new Probe(probe.bounds(), down.mul(reach, new Vector3d()), GRAIN);
        return along(way, scene, among.and(body -> body.dimension() == world))
                .near(way)
                .flatMap(piece -> probe.sweep(down, reach, piece.placed(), true).stream())
                .mapToDouble(Gap::distance)
                .min();
    }

    private static boolean overlaps(List<Piece> pieces, double lift, Layout scenery, double depth) {
        return pieces.stream()
                .map(piece -> piece.shifted(new Vector3d(0, lift, 0)))
                .anyMatch(piece -> scenery.near(Probe.around(piece.bounds(), 0))
                        .anyMatch(other -> scenery.blocks(piece, other)
                                && piece.placed().gapTo(other.placed(), -depth).isPresent()));
    }

    /** Leaves out what is not in the way, as a mesh's search tree takes time to build. */
    private static Layout along(Probe way, Blueprint scene, Predicate<BodyPlan> among) {
        return layoutOf(scene.bodies().stream()
                .filter(among)
                .filter(body -> body.dimension() == Dimension.TWO_D
                        || body.colliders().stream().anyMatch(collider -> way.meets(body.boundsOf(collider))))
                .toList());
    }

    private static Layout layoutOf(List<BodyPlan> bodies) {
        return Layout.EMPTY.next(bodies, BodyPlan::start, List.of());
    }
}
