package dev.ballast.editor.drop;

import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A joint whose bodies are being moved. Keys that were left out mean "as placed", so they would move too; this writes
 * out those that would, and no others.
 */
final class KeptJoint {
    /** Less than this, in metres or radians, is the solver's play and not a new pose of the joint. */
    private static final double SLACK = 5e-4;

    private final Blueprint blueprint;
    private final JointPlan plan;
    private final Entity entity;
    private final Pose firstMotion;
    private final Pose secondMotion;
    private final Pose ownMotion;

    KeptJoint(Blueprint blueprint, JointPlan plan, Function<String, Pose> motionOf) {
        this.blueprint = blueprint;
        this.plan = plan;
        entity = blueprint.scene().entity(plan.id());
        firstMotion = plan.body1().map(motionOf).orElse(Pose.IDENTITY);
        secondMotion = motionOf.apply(plan.body2());
        ownMotion = motionOf.apply(plan.id());
    }

    String id() {
        return plan.id();
    }

    boolean moves() {
        return !Stream.of(firstMotion, secondMotion, ownMotion).allMatch(Pose.IDENTITY::equals);
    }

    /** Tells whether the joint's entity can follow its first body, which it cannot if that would take a collider along. */
    boolean isFreeToMove() {
        return blueprint.scene().subtree(id()).stream()
                .noneMatch(part -> part.has(Collider.COMPONENT) || part.has(RigidBody.COMPONENT));
    }

    Pose firstMotion() {
        return firstMotion;
    }

    /** Gives the joint the frames that it had on its bodies, in a scene where those have been moved. */
    Scene writeOut(Scene scene) {
        Pose frame1 = firstMotion
                .mul(plan.body1().map(this::startOf).orElse(Pose.IDENTITY))
                .mul(plan.frame1());
        Pose frame2 = secondMotion.mul(startOf(plan.body2())).mul(plan.frame2());
        String space1 = plan.body1().isPresent() ? entity.get(Joint.BODY1) : id();
        String space2 = entity.get(Joint.BODY2);
        Entity kept = withAnchor(
                scene,
                scene.entity(id()),
                Joint.ANCHOR1,
                space1,
                Placing.pose(scene, id()).position(),
                frame1.position());
        if (plan.kind() == JointKind.DISTANCE) {
            Limit length = plan.distance();
            boolean rod = kept.find(Joint.LIMITS).isEmpty() && length.isLocked();
            boolean stretched = Math.abs(frame1.position().distance(frame2.position()) - length.min()) > SLACK;
            return scene.replace(
                    rod && stretched
                            ? kept.with(Joint.LIMITS, new Interval(Data.tidy(length.min()), Data.tidy(length.min())))
                            : kept);
        }
        kept = withAnchor(scene, kept, Joint.ANCHOR2, space2, frame1.position(), frame2.position());
        Quaterniondc base =
                plan.body1().isPresent() ? Placing.pose(scene, space1).rotation() : new Quaterniond();
        Quaterniondc second = Placing.pose(scene, space2).rotation();
        Quaterniond asPlaced = base.conjugate(new Quaterniond()).mul(second);
        Quaterniond rest = base.conjugate(new Quaterniond())
                .mul(frame1.rotation())
                .mul(frame2.inverse().rotation())
                .mul(second);
        if (Rotations.toVector(rest.difference(kept.find(Joint.REST_ROTATION).orElse(asPlaced), new Quaterniond()))
                        .length()
                > SLACK) {
            Vector3d degrees = Rotations.toAngles(rest).mul(180 / Math.PI);
            kept = kept.withData(
                    Joint.COMPONENT.name(),
                    Joint.REST_ROTATION.key(),
                    Stream.of(degrees.x, degrees.y, degrees.z)
                            .map(angle -> Math.rint(angle * 1e3) / 1e3)
                            .toList());
        }
        return scene.replace(withAxis(scene, kept));
    }

    private Entity withAnchor(
            Scene scene, Entity joint, Property<Vector3dc> key, String space, Vector3dc whenLeftOut, Vector3dc wanted) {
        Matrix4d matrix = Placing.matrix(scene, space);
        Vector3dc present = joint.find(key)
                .<Vector3dc>map(local -> matrix.transformPosition(local, new Vector3d()))
                .orElse(whenLeftOut);
        Vector3d error = present.sub(wanted, new Vector3d()).mul(1, 1, plan.dimension() == Dimension.TWO_D ? 0 : 1);
        if (error.length() <= SLACK) {
            return joint;
        }
        Vector3d local = matrix.invertAffine(new Matrix4d()).transformPosition(wanted, new Vector3d());
        return joint.with(
                key, Placing.tidy(local, matrix.getScale(new Vector3d()).length()));
    }

    private Entity withAxis(Scene scene, Entity joint) {
        if (!Joint.AXIS.appliesTo(joint.component(Joint.COMPONENT.name()).orElseThrow(), plan.dimension())) {
            return joint;
        }
        Matrix4d matrix = Placing.matrix(scene, id());
        Vector3d wanted = firstMotion
                .rotate(Placing.matrix(blueprint.scene(), id())
                        .transformDirection(entity.get(Joint.AXIS), new Vector3d()))
                .normalize();
        boolean held = matrix.transformDirection(joint.get(Joint.AXIS), new Vector3d())
                        .normalize()
                        .distance(wanted)
                <= SLACK;
        return held
                ? joint
                : joint.with(
                        Joint.AXIS,
                        Placing.tidy(
                                matrix.invertAffine().transformDirection(wanted).normalize(), 1));
    }

    private Pose startOf(String body) {
        return blueprint.body(body).orElseThrow().pose();
    }
}
