package dev.ballast.blueprint;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.component.Joint;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Turns a joint's keys into two frames and a limit for each axis. */
final class JointPlanner {
    private static final Vector3dc X = new Vector3d(1, 0, 0);
    private static final double FARTHEST_ANCHOR = 2e7;

    private final Scene scene;
    private final Placement.Finder placements;
    private final Function<String, Optional<BodyPlan>> bodyOfEntity;

    /** One end of a joint: the entity that it names, and that entity's body. */
    private record End(Placement place, BodyPlan body) {}

    JointPlanner(Scene scene, Placement.Finder placements, Function<String, Optional<BodyPlan>> bodyOfEntity) {
        this.scene = scene;
        this.placements = placements;
        this.bodyOfEntity = bodyOfEntity;
    }

    JointPlan plan(Entity entity, Consumer<Problem> report) throws Mistake {
        Component joint = entity.component(Joint.COMPONENT.name()).orElseThrow();
        JointKind kind = joint.get(Joint.KIND);
        Placement place = placements.of(entity.id());
        JointEnds ends = new JointEnds(entity.id());
        End second = end(joint, Joint.BODY2, ends);
        End first = joint.get(Joint.BODY1).isEmpty() ? null : end(joint, Joint.BODY1, ends);
        checkEnds(first, second, ends, report);

        Vector3d anchor1 = joint.find(Joint.ANCHOR1)
                .map(local -> inWorld(first == null ? place : first.place(), local))
                .orElseGet(() -> new Vector3d(place.pose().position()));
        Vector3d anchor2 = joint.find(Joint.ANCHOR2)
                .map(local -> inWorld(second.place(), local))
                .orElseGet(() -> new Vector3d(
                        kind == JointKind.DISTANCE ? second.place().pose().position() : anchor1));
        if (!(anchor1.length() + anchor2.length() < FARTHEST_ANCHOR)) {
            throw new Mistake("An anchor is too far from the origin. Check it and its entity's scale.");
        }
        Dimension dimension = second.body().dimension();
        if (dimension == Dimension.TWO_D) {
            anchor1.z = anchor2.z;
        }
        Vector3dc axis = axisInWorld(joint, place, dimension);
        Quaterniond turn1 =
                dimension == Dimension.TWO_D ? frameInPlane(joint, place, axis) : frameInSpace(joint, place, axis);
        Quaterniond turn2 = new Quaterniond(turn1);
        if (joint.isSet(Joint.REST_ROTATION) && kind != JointKind.DISTANCE) {
            turn2.premul(turnFromRest(joint, first, second));
        }
        JointAxes axes = JointAxes.of(joint, dimension, axis, place.isMirrored());
        axes.overlongLimits().forEach(key -> report.accept(overlong(entity.id(), key)));
        Pose frame1 = (first == null ? Pose.IDENTITY : first.body().pose().inverse()).mul(Pose.of(anchor1, turn1));
        Pose frame2 = second.body().pose().inverse().mul(Pose.of(anchor2, turn2));
        return new PlannedJoint(
                entity.id(),
                kind,
                dimension,
                Optional.ofNullable(first).map(end -> end.body().id()),
                second.body().id(),
                frame1,
                frame2,
                axes.setups(),
                distance(joint, anchor1.distance(anchor2)),
                threshold(joint, Joint.BREAK_FORCE, dimension),
                threshold(joint, Joint.BREAK_TORQUE, dimension),
                joint.get(Joint.COLLIDE_CONNECTED));
    }

    /** Returns the turn, in the world, from the second body's rest rotation to where it is placed. */
    private Quaterniondc turnFromRest(Component joint, @Nullable End first, End second) {
        Quaterniondc base =
                first == null ? new Quaterniond() : first.place().pose().rotation();
        Quaterniond atRest = base.mul(
                second.body().dimension() == Dimension.TWO_D
                        ? Placement.turnAboutZ(joint, Joint.REST_ROTATION)
                        : joint.get(Joint.REST_ROTATION),
                new Quaterniond());
        Quaterniond turn = atRest.conjugate().premul(second.place().pose().rotation());
        return scene.parent(joint.get(Joint.BODY2))
                .map(parent -> placements.of(parent).reflect(turn))
                .orElse(turn);
    }

    private static Problem overlong(String id, Property<Interval> key) {
        return Problem.warning(
                        "\"" + key.key()
                                + "\" spans more than a whole turn, so it stops nothing: a joint does not count its turns. Keep it within 360°.")
                .withFix(Fix.of("Remove the limit", id, joint -> joint.without(key)));
    }

    private End end(Component joint, Property<String> key, JointEnds ends) throws Mistake {
        String id = joint.get(key);
        if (id.isEmpty()) {
            throw ends.empty(key);
        }
        if (!scene.contains(id)) {
            throw ends.missing(key, id);
        }
        BodyPlan body = bodyOfEntity.apply(id).orElseThrow(() -> ends.bodiless(key, scene.entity(id)));
        return new End(placements.of(id), body);
    }

    private static void checkEnds(@Nullable End first, End second, JointEnds ends, Consumer<Problem> report)
            throws Mistake {
        if (first != null && first.body().id().equals(second.body().id())) {
            throw ends.onOneBody();
        }
        if (first != null && first.body().dimension() != second.body().dimension()) {
            throw ends.inTwoWorlds();
        }
        if (second.body().type() != BodyType.DYNAMIC
                && (first == null || first.body().type() != BodyType.DYNAMIC)) {
            report.accept(ends.nothingToMove(second.body()));
        }
    }

    private static Vector3d inWorld(Placement place, Vector3dc local) {
        return place.matrix().transformPosition(local, new Vector3d());
    }

    private static Vector3dc axisInWorld(Component joint, Placement place, Dimension dimension) throws Mistake {
        if (!Joint.AXIS.appliesTo(joint, dimension)) {
            return place.pose().rotate(X);
        }
        Vector3d axis = place.matrix()
                .transformDirection(joint.get(Joint.AXIS), new Vector3d())
                .normalize();
        if (!axis.isFinite()) {
            throw new Mistake("The joint's axis has no direction. Give it one, such as [0, 1, 0].");
        }
        return axis;
    }

    private static Quaterniond frameInPlane(Component joint, Placement place, Vector3dc axis) throws Mistake {
        boolean inPlane = Math.hypot(axis.x(), axis.y()) >= 1e-6;
        if (joint.get(Joint.KIND) == JointKind.PRISMATIC && !inPlane) {
            throw new Mistake("A 2D slider's axis must lie in the XY plane.");
        }
        Vector3dc x = inPlane ? axis : place.matrix().transformDirection(X, new Vector3d());
        return Rotations.about(0, 0, 1, Math.atan2(x.y(), x.x()));
    }

    /**
     * Returns the joint entity's axes, turned the shortest way to put X on the joint's axis. Mirrored, they would be
     * left-handed, so Y is then reversed.
     */
    private static Quaterniond frameInSpace(Component joint, Placement place, Vector3dc worldAxis) {
        if (!Joint.AXIS.appliesTo(joint, Dimension.THREE_D)) {
            return new Quaterniond(place.pose().rotation());
        }
        Vector3dc axis = joint.get(Joint.AXIS).normalize(new Vector3d());
        Vector3d normal = X.cross(axis, new Vector3d());
        double angle = Math.atan2(normal.length(), axis.x());
        normal = normal.length() < 1e-9 ? new Vector3d(0, 0, 1) : normal.normalize();
        Vector3d across = Rotations.about(normal.x, normal.y, normal.z, angle).transform(new Vector3d(0, 0, 1));
        Vector3d y = place.matrix().transformDirection(across).cross(worldAxis).normalize();
        if (!y.isFinite()) {
            // A scale of zero has left nothing across the axis.
            return new Quaterniond().rotationTo(X, worldAxis).normalize();
        }
        return new Quaterniond()
                .setFromNormalized(new Matrix3d(worldAxis, y, worldAxis.cross(y, new Vector3d())))
                .normalize();
    }

    private static Limit distance(Component joint, double asPlaced) throws Mistake {
        if (joint.get(Joint.KIND) != JointKind.DISTANCE) {
            return Limit.FREE;
        }
        Interval range = joint.find(Joint.LIMITS)
                .orElse(
                        joint.get(Joint.MOTOR_MAX_FORCE) > 0
                                ? new Interval(0, FARTHEST_ANCHOR)
                                : new Interval(asPlaced, asPlaced));
        if (range.min() < 0) {
            throw new Mistake("A distance joint's limits cannot be negative.");
        }
        return new Limit(range.min(), range.max());
    }

    private static double threshold(Component joint, Property<Double> key, Dimension dimension) {
        return joint.find(key).filter(unused -> key.appliesTo(joint, dimension)).orElse(Double.POSITIVE_INFINITY);
    }
}
