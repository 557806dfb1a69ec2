package dev.ballast.character.internal;

import dev.ballast.character.CharacterController;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Interval;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Ray;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The top of a wall before a character.
 *
 * @param into the level way into the wall
 * @param gap between the capsule and the wall, which is negative under an overhang
 * @param height of the top above the feet
 */
record Ledge(String body, Vector3dc into, double gap, double height) {
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);
    private static final Shape HAND = new Shape.Sphere(0.02);

    /** How far past the edge the hands go, and by how much the body clears it. */
    private static final double GRIP = 0.04;

    private static final double DEPTH_SAMPLE = 0.1;

    /** Looks along a level direction, from some way off the character's place, for a ledge between two heights. */
    static Optional<Ledge> find(Stride stride, Vector3dc offset, Vector3dc direction, double within, Interval heights) {
        double span = heights.max() - heights.min();
        if (span <= 0 || direction.lengthSquared() == 0) {
            return Optional.empty();
        }
        Figure figure = stride.figure;
        Vector3dc feet = stride.feet().add(offset);
        // A flat-ended probe meets an edge as it meets a wall, wherever in its span that is.
        Shape probe = new Shape.Cylinder(0.9 * figure.radius(), span / 2);
        Ray ahead = Ray.of(
                feet.add(0, heights.min() + span / 2, 0, new Vector3d()), direction, within + 0.1 * figure.radius());
        return stride.queries
                .sweep(probe, Pose.IDENTITY.rotation(), ahead, figure.filter())
                .filter(wall -> Level.into(wall).dot(direction) > 0.5)
                .flatMap(wall -> {
                    Vector3dc into = Level.into(wall);
                    double gap = wall.point().sub(feet, new Vector3d()).dot(into) - figure.radius();
                    return topAt(stride, feet.fma(gap + figure.radius() + GRIP, into, new Vector3d()), heights)
                            .filter(top -> figure.rules().isLevel(top.normal()))
                            .map(top ->
                                    new Ledge(top.body(), into, gap, top.point().y() - feet.y()));
                });
    }

    /** Returns the way up and onto it, if there is room. */
    Optional<List<Vector3dc>> wayOnto(Stride stride) {
        return wayOver(stride, 0);
    }

    /** Returns the way over it and clear of its far side, if it is thin enough and there is room. */
    Optional<List<Vector3dc>> wayAcross(Stride stride, double thickest) {
        Interval step = new Interval(height - stride.figure.get(CharacterController.STEP_HEIGHT) - GRIP, height + GRIP);
        for (double depth = DEPTH_SAMPLE; depth < thickest + DEPTH_SAMPLE; depth += DEPTH_SAMPLE) {
            if (topAt(
                            stride,
                            stride.feet().fma(gap + stride.figure.radius() + Math.min(depth, thickest) + GRIP, into),
                            step)
                    .isEmpty()) {
                return wayOver(stride, depth + stride.figure.radius());
            }
        }
        return Optional.empty();
    }

    private Optional<List<Vector3dc>> wayOver(Stride stride, double beyondEdge) {
        Vector3dc up = new Vector3d(0, height + GRIP, 0).fma(Math.max(0, gap - GRIP), into);
        double along = Math.min(gap, GRIP) + stride.figure.radius() + GRIP + beyondEdge;
        boolean free = stride.sweep(Motion.NONE, UP, up.y()).isEmpty()
                && stride.sweep(up, into, along).isEmpty();
        return free ? Optional.of(List.of(up, into.mul(along, new Vector3d()))) : Optional.empty();
    }

    private static Optional<Hit> topAt(Stride stride, Vector3dc foot, Interval heights) {
        Ray down = Ray.of(
                foot.add(0, heights.max() + GRIP, 0, new Vector3d()), DOWN, heights.max() - heights.min() + GRIP);
        return stride.queries.sweep(
                HAND, Pose.IDENTITY.rotation(), down, stride.figure.filter().hittingInside());
    }
}
