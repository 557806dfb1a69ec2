package dev.ballast.blueprint;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.component.Joint;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Component;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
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
        End second = end(joint, Joint.BODY2);
        End first = joint.get(Joint.BODY1).isEmpty() ? null : end(joint, Joint.BODY1);
        checkEnds(first, second, report);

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
        Quaterniond turn1 = frameRotation(joint, place);
        Quaterniond turn2 = new Quaterniond(turn1);
        if (joint.isSet(Joint.REST_ROTATION) && kind != JointKind.DISTANCE) {
            Quaterniondc base =
                    first == null ? new Quaterniond() : first.place().pose().rotation();
            Quaterniond atRest = base.mul(joint.get(Joint.REST_ROTATION), new Quaterniond());
            turn2.premul(atRest.conjugate()).premul(second.place().pose().rotation());
        }
        Pose frame1 = (first == null ? Pose.IDENTITY : first.body().pose().inverse()).mul(Pose.of(anchor1, turn1));
        Pose frame2 = second.body().pose().inverse().mul(Pose.of(anchor2, turn2));
        return new PlannedJoint(
                entity.id(),
                kind,
                second.body().dimension(),
                Optional.ofNullable(first).map(end -> end.body().id()),
                second.body().id(),
                frame1,
                frame2,
                limits(joint),
                distance(joint, anchor1.distance(anchor2)),
                joint.get(Joint.COLLIDE_CONNECTED));
    }

    private End end(Component joint, Property<String> key) throws Mistake {
        String id = joint.get(key);
        if (id.isEmpty()) {
            throw new Mistake("The joint holds nothing. Choose an entity for \"" + key.key() + "\".");
        }
        if (!scene.contains(id)) {
            throw new Mistake("\"" + key.key() + "\" names " + Data.describe(id)
                    + ", which is not in the scene. Choose another entity.");
        }
        BodyPlan body = bodyOfEntity
                .apply(id)
                .orElseThrow(() -> new Mistake("\"" + key.key() + "\" names "
                        + Data.describe(scene.entity(id).displayName())
                        + ", which has no working rigid body or collider."));
        return new End(placements.of(id), body);
    }

    private static void checkEnds(@Nullable End first, End second, Consumer<Problem> report) throws Mistake {
        if (first != null && first.body().id().equals(second.body().id())) {
            throw new Mistake(
                    "Both ends of the joint are on the same body. Choose two bodies, or leave out \"body1\" to use the fixed world.");
        }
        if (second.body().type() != BodyType.DYNAMIC
                && (first == null || first.body().type() != BodyType.DYNAMIC)) {
            report.accept(Problem.warning("Neither end of the joint is a dynamic body, so it has nothing to move."));
        }
    }

    private static Vector3d inWorld(Placement place, Vector3dc local) {
        return place.matrix().transformPosition(local, new Vector3d());
    }

    /** Returns the joint entity's rotation, turned the shortest way to put X on the axis. */
    private static Quaterniond frameRotation(Component joint, Placement place) throws Mistake {
        Quaterniond rotation = new Quaterniond(place.pose().rotation());
        if (!Joint.AXIS.appliesTo(joint, place.dimension())) {
            return rotation;
        }
        Vector3d axis = rotation.transformInverse(
                        place.matrix().transformDirection(joint.get(Joint.AXIS), new Vector3d()))
                .normalize();
        if (!axis.isFinite()) {
            throw new Mistake("The joint's axis has no direction. Give it one, such as [0, 1, 0].");
        }
        Vector3d normal = X.cross(axis, new Vector3d());
        double angle = Math.atan2(normal.length(), axis.x);
        normal = normal.length() < 1e-9 ? new Vector3d(0, 0, 1) : normal.normalize();
        return rotation.mul(Rotations.about(normal.x, normal.y, normal.z, angle));
    }

    private static Map<JointAxis, Limit> limits(Component joint) {
        Iterator<Limit> inOrder = limitsInOrderOfAxes(joint).iterator();
        Map<JointAxis, Limit> limits = new EnumMap<>(JointAxis.class);
        for (JointAxis axis : JointAxis.values()) {
            limits.put(axis, inOrder.next());
        }
        return limits;
    }

    private static List<Limit> limitsInOrderOfAxes(Component joint) {
        Limit travel = joint.find(Joint.LIMITS)
                .map(range -> new Limit(range.min(), range.max()))
                .orElse(Limit.FREE);
        Limit locked = Limit.LOCKED;
        return switch (joint.get(Joint.KIND)) {
            case FIXED -> Collections.nCopies(6, locked);
            case DISTANCE -> Collections.nCopies(6, Limit.FREE);
            case PRISMATIC -> List.of(travel, locked, locked, locked, locked, locked);
            case REVOLUTE -> List.of(locked, locked, locked, angular(travel), locked, locked);
            case SPHERICAL -> {
                Limit twist = joint.find(Joint.TWIST_LIMITS)
                        .map(range -> new Limit(range.min(), range.max()))
                        .orElse(Limit.FREE);
                Vector2dc swing = joint.find(Joint.SWING_LIMIT).orElse(new Vector2d(Math.PI));
                yield List.of(
                        locked,
                        locked,
                        locked,
                        angular(twist),
                        angular(Limit.within(swing.x())),
                        angular(Limit.within(swing.y())));
            }
        };
    }

    /** A range of a whole turn or more stops nothing, since angles are measured within one turn. */
    private static Limit angular(Limit limit) {
        return limit.max() - limit.min() >= 2 * Math.PI - 1e-6 ? Limit.FREE : limit;
    }

    private static Limit distance(Component joint, double asPlaced) throws Mistake {
        if (joint.get(Joint.KIND) != JointKind.DISTANCE) {
            return Limit.FREE;
        }
        Interval range = joint.find(Joint.LIMITS).orElse(new Interval(asPlaced, asPlaced));
        if (range.min() < 0) {
            throw new Mistake("A distance joint's limits cannot be negative.");
        }
        return new Limit(range.min(), range.max());
    }
}
