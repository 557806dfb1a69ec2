package dev.ballast.advice.internal;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Joint;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Problem;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the joints that will pull their bodies somewhere else in the first steps. */
final class AnchorGaps {
    /** A loaded joint stretches by nearly this much, and a kept pose has that gap. */
    private static final double SLACK = 0.02;

    private final Blueprint blueprint;
    private final JointPlan joint;
    private final Layout.Figure second;
    private final Pose frame1;
    private final Vector3dc offset;

    private AnchorGaps(Blueprint blueprint, Layout layout, JointPlan joint) {
        this.blueprint = blueprint;
        this.joint = joint;
        second = layout.figure(joint.body2());
        Pose first =
                joint.body1().map(body -> layout.figure(body).plan().pose()).orElse(Pose.IDENTITY);
        frame1 = first.mul(joint.frame1());
        offset = joint.relativePose(first, second.plan().pose()).position();
    }

    static Stream<Problem> problems(Blueprint blueprint, Layout layout) {
        return layout.joints().stream()
                .filter(joint -> Stream.concat(joint.body1().stream(), Stream.of(joint.body2()))
                        .anyMatch(body -> layout.figure(body).isDynamic()))
                .flatMap(joint -> new AnchorGaps(blueprint, layout, joint).problem().stream());
    }

    private Optional<Problem> problem() {
        Vector3dc excess = excess();
        if (excess.length() <= SLACK) {
            return Optional.empty();
        }
        Vector3dc way = frame1.rotate(excess).negate();
        boolean beyondLimits = joint.kind() == JointKind.DISTANCE
                || (joint.kind() == JointKind.PRISMATIC && Math.hypot(excess.y(), excess.z()) < 1e-6);
        String gap = Words.length(excess.length());
        Problem problem = beyondLimits
                ? Problem.warning("It starts " + gap
                                + " outside its limits, so it will jerk its bodies. Widen the limits, or move a body.")
                        .withFix(widening())
                : Problem.warning("Its anchors are " + gap
                                + " apart, so it will jerk its bodies together. Move an anchor, or a body.")
                        .withFix(joining(way));
        if (canMoveBody()) {
            problem = problem.withFix(Fix.of("Move the body", scene -> Edits.move(scene, blueprint, second.id(), way)));
        }
        return Optional.of(problem.on(joint.id()).involving(second.id()).about("Joints that start pulled apart"));
    }

    /** Returns how far the second anchor is beyond where it may be, in the first frame. A soft limit is a spring, which may start stretched. */
    private Vector3dc excess() {
        if (joint.kind() == JointKind.DISTANCE) {
            double beyond = joint.compliance(JointAxis.LINEAR_X) > 0
                    ? 0
                    : joint.distance().excess(offset.length());
            return offset.length() == 0 ? new Vector3d(beyond, 0, 0) : offset.normalize(beyond, new Vector3d());
        }
        Vector3d excess = new Vector3d();
        for (JointAxis axis : JointAxis.values()) {
            if (!axis.isAngular() && joint.compliance(axis) == 0) {
                excess.setComponent(axis.component(), joint.limit(axis).excess(offset.get(axis.component())));
            }
        }
        return excess;
    }

    /** A rod stays a rod, of the length that it has now. */
    private Fix widening() {
        boolean distance = joint.kind() == JointKind.DISTANCE;
        double position = Data.tidy(distance ? offset.length() : offset.x());
        Limit limit = distance ? joint.distance() : joint.limit(JointAxis.LINEAR_X);
        Interval wider = limit.isLocked()
                ? new Interval(position, position)
                : new Interval(Math.min(limit.min(), position), Math.max(limit.max(), position));
        return Fix.of("Fit the limits", joint.id(), entity -> entity.with(Joint.LIMITS, wider));
    }

    private Fix joining(Vector3dc way) {
        Vector3dc anchor =
                second.plan().pose().transform(joint.frame2().position()).add(way);
        Vector3dc local = Edits.inSpaceOf(
                blueprint.scene(), blueprint.scene().entity(joint.id()).get(Joint.BODY2), anchor);
        return Fix.of("Join the anchors", joint.id(), entity -> entity.with(Joint.ANCHOR2, local));
    }

    /** It helps only if the second anchor goes with the body, and the first does not. */
    private boolean canMoveBody() {
        Entity entity = blueprint.scene().entity(joint.id());
        boolean firstStays = !blueprint.scene().path(joint.id()).contains(second.id())
                || (joint.body1().isPresent() && entity.find(Joint.ANCHOR1).isPresent());
        return second.isDynamic()
                && firstStays
                && (joint.kind() == JointKind.DISTANCE
                        || entity.find(Joint.ANCHOR2).isPresent());
    }
}
