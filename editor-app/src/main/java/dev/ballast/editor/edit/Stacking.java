package dev.ballast.editor.edit;

import dev.ballast.advice.internal.Footing;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps a new body out of sloping ground and of the moving bodies that are there, which would fling it away as soon as play began. */
final class Stacking {
    /** Bodies that reach into each other by less than this, in metres, merely touch. */
    private static final double SLACK = 0.01;

    private Stacking() {}

    /** Returns by how many metres the parts must rise to be clear of the ground alone. */
    static double liftFromGround(Scene parts, Blueprint scene) {
        return Footing.lift(Blueprint.of(parts, scene.project()), scene);
    }

    /** Tells whether a point is on top of a 2D body. */
    static boolean isOnFlatBody(Vector3dc point, Blueprint scene) {
        return Footing.heightOf(point.add(0, SLACK, 0, new Vector3d()), Dimension.TWO_D, 2 * SLACK, scene, body -> true)
                .isPresent();
    }

    /** Returns by how many metres the parts must rise to be clear of the ground and of a scene's moving bodies. */
    static double lift(Scene parts, Blueprint scene) {
        Blueprint added = Blueprint.of(parts, scene.project());
        Dimension world = added.dimensionOf(parts.children(null).get(0));
        Optional<Bounds> found = movingBoxes(added, world).reduce(Bounds::union);
        if (found.isEmpty()) {
            return 0;
        }
        Vector3dc min = found.get().min();
        Vector3dc max = found.get().max();
        List<Bounds> column = movingBoxes(scene, world)
                .filter(other ->
                        overlap(min.x(), max.x(), other.min().x(), other.max().x())
                                && (world == Dimension.TWO_D
                                        || overlap(
                                                min.z(),
                                                max.z(),
                                                other.min().z(),
                                                other.max().z())))
                .sorted(Comparator.comparingDouble(other -> other.min().y()))
                .toList();
        double lift = Footing.lift(added, scene);
        for (Bounds other : column) {
            if (overlap(
                    min.y() + lift, max.y() + lift, other.min().y(), other.max().y())) {
                lift = other.max().y() - min.y();
            }
        }
        return lift;
    }

    private static boolean overlap(double start, double end, double otherStart, double otherEnd) {
        return start < otherEnd - SLACK && otherStart < end - SLACK;
    }

    private static Stream<Bounds> movingBoxes(Blueprint blueprint, Dimension world) {
        return blueprint.bodies().stream()
                .filter(body -> body.type() != BodyType.STATIC && body.dimension() == world)
                .flatMap(body -> body.colliders().stream()
                        .filter(collider -> !collider.isSensor())
                        .map(body::boundsOf));
    }
}
