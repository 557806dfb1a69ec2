package dev.ballast.advice.internal;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the joints that stayed where they were while both their bodies were moved away. */
final class StrayPivots {
    private static final double NEAR_METRES = 0.25;

    /** A pivot between two bodies, or above a floor that holds it, is within a few times the gap between them. */
    private static final double GAPS = 4;

    private StrayPivots() {}

    static Stream<Problem> problems(Blueprint blueprint, Layout layout) {
        return layout.joints().stream()
                .filter(joint -> turns(joint) && canBeLeftBehind(joint, blueprint.scene()))
                .flatMap(joint -> problemOf(joint, blueprint, layout).stream());
    }

    /** A weld and a slider work wherever they are, and a rod is meant to span a distance. */
    private static boolean turns(JointPlan joint) {
        return joint.kind() != JointKind.DISTANCE
                && Stream.of(JointAxis.values())
                        .anyMatch(axis -> axis.isAngular()
                                && axis.existsIn(joint.dimension())
                                && !joint.limit(axis).isLocked());
    }

    /** A far pivot in the fixed world is a pendulum's, and one that is given in a body's space goes with that. */
    private static boolean canBeLeftBehind(JointPlan joint, Scene scene) {
        Entity entity = scene.entity(joint.id());
        List<String> above = scene.path(joint.id());
        return joint.body1().filter(body -> !above.contains(body)).isPresent()
                && !above.contains(joint.body2())
                && entity.find(Joint.ANCHOR1).isEmpty()
                && entity.find(Joint.ANCHOR2).isEmpty();
    }

    private static Optional<Problem> problemOf(JointPlan joint, Blueprint blueprint, Layout layout) {
        Layout.Figure first = layout.figure(joint.body1().orElseThrow());
        Layout.Figure second = layout.figure(joint.body2());
        boolean firstIsSmaller =
                boxOf(first).size().length() < boxOf(second).size().length();
        Layout.Figure smaller = firstIsSmaller ? first : second;
        Bounds small = boxOf(smaller);
        Bounds large = boxOf(firstIsSmaller ? second : first);
        Vector3dc pivot =
                inWorldOf(second, second.plan().pose().transform(joint.frame2().position()));
        Vector3dc meeting = nearestIn(small, nearestIn(large, small.center()));
        double gap = meeting.distance(nearestIn(large, meeting));
        double away = Math.min(pivot.distance(nearestIn(small, pivot)), pivot.distance(nearestIn(large, pivot)));
        double allowed = Math.max(NEAR_METRES, Math.max(GAPS * gap, small.size().length() / 4));
        if (away <= allowed || !(first.isDynamic() || second.isDynamic())) {
            return Optional.empty();
        }
        Scene scene = blueprint.scene();
        Problem problem = Problem.warning(
                        "It lies " + Words.length(away) + " from the nearer of "
                                + Words.name(scene, first.id()) + " and " + Words.name(scene, second.id())
                                + ", so they will swing about a point in the air. Move it to where they meet, or set an anchor if that is meant.")
                .on(joint.id())
                .involving(first.id(), second.id())
                .about("Joints far from their bodies");
        Vector3dc way = (isRound(smaller, scene) ? small.center() : meeting).sub(pivot, new Vector3d());
        boolean movesAlone = scene.children(joint.id()).isEmpty()
                && !scene.entity(joint.id()).has(Collider.COMPONENT);
        return Optional.of(
                movesAlone
                        ? problem.withFix(Fix.of(
                                "Move it to its bodies", edited -> Edits.move(edited, blueprint, joint.id(), way)))
                        : problem);
    }

    /** A wheel turns about its centre. */
    private static boolean isRound(Layout.Figure figure, Scene scene) {
        return figure.pieces().stream()
                .map(piece -> scene.entity(piece.id()).get(Collider.SHAPE))
                .allMatch(shape -> shape == ShapeKind.SPHERE || shape == ShapeKind.CYLINDER);
    }

    private static Bounds boxOf(Layout.Figure figure) {
        Vector3dc origin = figure.plan().pose().position();
        Bounds box = figure.pieces().stream()
                .map(Piece::bounds)
                .reduce(Bounds::union)
                .orElse(new Bounds(origin, origin));
        return new Bounds(inWorldOf(figure, box.min()), inWorldOf(figure, box.max()));
    }

    private static Vector3dc inWorldOf(Layout.Figure figure, Vector3dc point) {
        return figure.plan().dimension() == Dimension.TWO_D ? new Vector3d(point.x(), point.y(), 0) : point;
    }

    private static Vector3dc nearestIn(Bounds box, Vector3dc point) {
        return new Vector3d(point).max(box.min()).min(box.max());
    }
}
